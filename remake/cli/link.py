"""`eternity link`"""

from argparse import Namespace

from remake.cli.errors import Failure, WrongCall, check_turn, load
from remake.cli.terminal import complain
from remake.match.transcript import why_not_shared
from remake.records.sharing import Bookmark, checked_site, link_to


def link(arguments: Namespace) -> int:
    try:
        site = checked_site(arguments.site) if arguments.site is not None else ""
    except ValueError as error:
        raise WrongCall(str(error)) from None
    match = load(arguments.file)
    check_turn(match, arguments.turn)
    if cause := why_not_shared(match):
        raise Failure(cause)
    if not match.is_closed:
        complain("warning: this game is unfinished, and whoever has its code can see every secret of it")
    print(link_to(match.to_code(), site, Bookmark(arguments.turn)))
    return 0
