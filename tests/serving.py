"""The preview's or the editor's server, in a thread."""

import threading


def run_in_thread(server):
    """Gives it a `stop`, after which no request runs on, as if its process had ended."""
    answering, stopped = [], threading.Event()

    class Handler(server.RequestHandlerClass):
        def parse_request(self):
            answering.append(threading.current_thread())
            # A browser opens connections before it needs them.
            return not stopped.is_set() and super().parse_request()

    def stop():
        stopped.set()
        server.shutdown()
        server.server_close()
        if server.proofs:
            # This ends a page's wait for the next save.
            server.proofs.run += "-stopped"
        for thread in answering:
            thread.join()

    server.RequestHandlerClass, server.stop = Handler, stop
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    return server
