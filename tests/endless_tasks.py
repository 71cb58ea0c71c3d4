"""Work for the editor's jobs that never ends. A worker cannot import a test's own module."""

import socket
import threading


def waits_for_ever(progress):
    progress("waiting", 0.5)
    threading.Event().wait()


def holds_a_connection(port, progress):
    with socket.create_connection(("127.0.0.1", port)):
        waits_for_ever(progress)
