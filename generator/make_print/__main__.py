from make_print.cli.start import main

main()
