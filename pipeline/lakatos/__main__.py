from lakatos.cli.main import run

run()
