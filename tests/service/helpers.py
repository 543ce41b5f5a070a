import sys

from tests.support.waiting import until


def run_after(installation, preamble, *arguments, **options):
    """The command, in a process that has run `preamble` first."""
    code = f"{preamble}\nfrom hookline.cli import main\nmain()"
    return installation.start([sys.executable, "-c", code, *arguments], **options)


def await_log(installation, words, times=1):
    def said():
        assert all(process.poll() is None for process in installation.processes), installation.log
        return installation.log.count(words) >= times

    until(said, f"{words!r} in the log", timeout=90)
