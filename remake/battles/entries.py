"""The campaign's battles, in the order of play. After a change, measure it with tools/battles.py."""

from remake.battles import eternal_feats, eternity_feats
from remake.battles.battle import Battle, Feat

BATTLES = (
    Battle(
        "hot-potato", "Hot Potato", "eternity", day=1,
        players={"fire": "human", "earth": "offensive:1"},
        options={"tokens_to_win": 2, "disasters": False},
        position="fire M7 energy 8 token fire, O4 energy 1; earth M13 energy 5, O25 energy 4",
        idea="Pawns travel clockwise, so the safe place is behind a hunter. Run your token home past two of them.",
        feat=Feat("Bring both tokens home with no carrier ever in a fight.", eternity_feats.scores_untouched, times=2),
    ),
    Battle(
        "the-front-door", "The Front Door", "eternity", day=1,
        players={"fire": "human", "earth": "defensive:1", "water": "average:1"},
        options={"tokens_to_win": 2, "disasters": False},
        position="fire I5 energy 8, M12 energy 7; earth O22 energy 2; water O30 energy 1",
        idea="Enter the void from your own quadrant, and one of your tokens turns up. That is worth waiting for.",
        feat=Feat("Have two tokens turned up in your first 12 turns.", eternity_feats.turns_up_by_turn_12, times=2),
    ),
    Battle(
        "worth-the-wait", "Worth the Wait", "eternal", day=1,
        players={"fire": "human", "air": "offensive:1"},
        options={"copies": 11, "wilds": 4},
        position="fire hand 34567; air set 777",
        idea="Three cards score 1 point, but five score 6 and six score 10. Let a small set grow before you play it.",
        feat=Feat("Play four sets of five cards or more.", eternal_feats.plays_a_long_set, times=4),
    ),
    Battle(
        "nearly-home", "Nearly Home", "eternity", day=2,
        players={"earth": "human", "water": "defensive:2"},
        options={"board": "small", "tokens_to_win": 2, "disasters": False},
        position="earth O11 energy 9, M5 energy 9, O10 energy 7; water O12 energy 8 token water, O14",
        idea="A carrier must land exactly on its entry space, so it lingers nearby. Lie in wait a few steps behind.",
        feat=Feat("Beat a carrier in its own quadrant.", eternity_feats.beats_a_carrier_at_its_home),
    ),
    Battle(
        "the-blockade", "The Blockade", "eternity", day=2,
        players={"earth": "human", "water": "offensive:1"},
        options={"tokens_to_win": 2, "disasters": False},
        position="earth retired; water O20 energy 3, O22 energy 1, O30 energy 3",
        idea="A pawn that attacks as it leaves its base gains five sectors, and has nothing to lose. Come out "
        "fighting.",
        feat=Feat("Win a fight straight out of your base.", eternity_feats.wins_from_the_base),
    ),
    Battle(
        "loose-lips", "Loose Lips", "eternal", day=2,
        players={"earth": "human", "water": "average:2"},
        options={"copies": 11, "wilds": 2},
        position="earth set 12345",
        idea="Every ask tells you about a hand. Whoever got a 5 has a 5, and probably its neighbours or its twins.",
        feat=Feat("Twice take what your rival last asked for.", eternal_feats.takes_what_was_asked_for, times=2),
    ),
    Battle(
        "the-forecast", "The Forecast", "eternity", day=3,
        players={"fire": "average:2", "air": "average:2", "water": "human"},
        options={"board": "small", "tokens_to_win": 2},
        position="water M4 energy 8, M3 energy 5, retired; air O6 energy 4; fire M1 energy 6; shield I3 turns 9; "
        "deck 9, air disaster; first water",
        idea="The tornado is among the deck’s last nine cards. A pawn on the shield is spared, so get one there and "
        "stay.",
        feat=Feat("Sit out a disaster on the shield.", eternity_feats.shelters_from_a_disaster),
    ),
    Battle(
        "one-basket", "One Basket", "eternity", day=3,
        players={"water": "human", "air": "offensive:1"},
        options={"tokens_to_win": 2, "disasters": False},
        position="water O28 energy 2, O30, O1, O24; air O12, O14, O17, O8; bolt O31; first water",
        idea="The void takes 8 energy in one pawn. Give every card’s energy to the same one, and work it inwards.",
        feat=Feat("Enter the void within your first six turns.", eternity_feats.enters_the_void_by_turn_6),
    ),
    Battle(
        "wild-company", "Wild Company", "eternal", day=3,
        players={"water": "human", "fire": "average:2", "air": "defensive:2"},
        options={"copies": 13, "wilds": 16},
        position="water hand W, set 12345; air hand WW; fire hand W",
        idea="A rival who lacks the number that you ask for must give you a wild. Take theirs, and spend yours "
        "quickly.",
        feat=Feat("Take two wilds from your rivals.", eternal_feats.takes_a_wild, times=2),
    ),
    Battle(
        "plunder", "Plunder", "eternity", day=4,
        players={"air": "human", "fire": "offensive:2"},
        options={"board": "small", "tokens_to_win": 2, "disasters": False, "items": False},
        position="air O6 energy 6, O7; fire O8 energy 2, O11 energy 1, M5 energy 2, M7 energy 2; first air",
        idea="The winner of a fight takes the loser’s energy. Pick off weak pawns, in your own quadrant if you can.",
        feat=Feat("Reach 8 energy by winning a fight.", eternity_feats.fights_up_to_the_void),
    ),
    Battle(
        "the-hostage", "The Hostage", "eternity", day=4,
        players={"air": "human", "fire": "average:1"},
        options={"board": "small", "disasters": False},
        position="air O7 energy 9 token fire, M1 energy 8, M0 energy 7, retired; fire base, retired, retired, retired; "
        "first air",
        idea="Your rival cannot win while you carry his last token. Keep it out of reach, and let your other pawn "
        "work.",
        feat=Feat("Bring a token home while you hold the hostage.", eternity_feats.scores_holding_a_hostage),
    ),
    Battle(
        "last-orders", "Last Orders", "eternal", day=4,
        players={"air": "human", "earth": "average:2", "fire": "offensive:2"},
        options={},
        position="air set 45678, set 2222; deck 55",
        idea="You are ahead, and the game ends with the deck. Draw from it, refill from it, and finish it yourself.",
        feat=Feat("End the game yourself while you are ahead.", eternal_feats.ends_the_deck_ahead),
    ),
    Battle(
        "the-audit", "The Audit", "eternity", day=5,
        players={"water": "human", "earth": "average:2"},
        options={"tokens_to_win": 2, "disasters": False},
        position="water M1 energy 5, O3 energy 3; earth O22 energy 2, O20; void earth, earth, earth; first water",
        idea="Count the tokens that are face up. When most of the rest must be yours, enter the void from anywhere.",
        feat=Feat("Bring home a token of yours that was still face down.", eternity_feats.scores_face_down),
    ),
    Battle(
        "stolen-goods", "Stolen Goods", "eternity", day=5,
        players={"water": "human", "fire": "offensive:3", "earth": "offensive:2"},
        options={"board": "small", "tokens_to_win": 2, "disasters": False},
        position="water O11 energy 7, M6 energy 6; fire O13 energy 8 token water; earth O15 energy 8 token water; "
        "first water",
        idea="A token need not come from the void. Let rivals carry yours near your door, and take it from them there.",
        feat=Feat("Win one of your own tokens in a fight.", eternity_feats.wins_back_a_token),
    ),
    Battle(
        "rag-and-bone", "Rag and Bone", "eternal", day=5,
        players={"water": "human", "air": "defensive:2", "earth": "defensive:2"},
        options={"ask_again": False},
        position="pile 3456; deck 60",
        idea="The discard pile is the only draw that you can see. Take from it, and refill from it after a set.",
        feat=Feat("Draw from the pile, and play five cards that turn.", eternal_feats.plays_a_long_set_from_the_pile),
    ),
    Battle(
        "the-grand-alliance", "The Grand Alliance", "eternity", day=6,
        players={"earth": "human", "fire": "offensive:3", "air": "offensive:3", "water": "offensive:3"},
        options={"board": "small", "tokens_to_win": 2, "disasters": False},
        position="earth O10, retired; fire O3 energy 4, O0 energy 2; air O4 energy 4, M1 energy 2; "
        "water O1 energy 4, O15 energy 2; first earth",
        idea="With four at the table, a fight helps the two who are not in it. Keep clear, and let them have theirs.",
        feat=Feat("Win without starting a fight.", eternity_feats.wins_without_attacking),
    ),
    Battle(
        "slow-thunder", "Slow Thunder", "eternity", day=6,
        players={"earth": "human", "air": "defensive:3", "water": "average:3"},
        options={"tokens_to_win": 2, "items": False},
        position="earth O9 energy 2, O25 energy 2; air O26 energy 8 token air, M9 energy 6; "
        "water O10 energy 8 token water, M1 energy 6; deck 24, earth disaster; first earth",
        idea="Your earthquake is in the last 24 cards, and spares you alone. Hold the carriers up, and build for after "
        "it.",
        feat=Feat("Sweep two tokens into the void with your earthquake.", eternity_feats.sweeps_away_two_tokens),
    ),
    Battle(
        "all-or-nothing", "All or Nothing", "eternal", day=6,
        players={"earth": "human", "fire": "average:2"},
        options={"wilds": 16},
        position="fire set 123456, set 22222; earth hand 3355; deck 70",
        idea="You are far behind. Collect different numbers and wilds, and gamble when the pile’s top three fit them.",
        feat=Feat("Win with a set of eight.", eternal_feats.wins_with_eight),
    ),
    Battle(
        "many-hands", "Many Hands", "eternity", day=7,
        players={"air": "human", "fire": "defensive"},
        options={},
        position="air I5 energy 8 token air, M13 energy 8 token air, M15 energy 8 token air, I1 energy 8; "
        "fire I3 energy 8 token fire, M9 energy 8 token fire, M0 energy 4, retired; first air",
        idea="Only one card in six takes a carrier home. Park several at different distances, and few cards are "
        "wasted.",
        feat=Feat("Bring two tokens home within three of your turns.", eternity_feats.scores_twice_in_three_turns),
    ),
    Battle(
        "against-the-world", "Against the World", "eternity", day=7,
        players={"air": "human", "fire": "defensive:3", "earth": "average:2", "water": "offensive:2"},
        options={"board": "small", "tokens_to_win": 2, "disasters": False},
        position="air I1 energy 9, M2 energy 8, M3 energy 7; fire retired; earth retired; water retired, O14; "
        "first air",
        idea="Each rival needs one token, and you need two. Stop whoever is nearest to winning, and race in between.",
        feat=Feat("Beat a carrier whose token would have won the day.", eternity_feats.stops_a_winner),
    ),
    Battle(
        "the-last-word", "The Last Word", "eternal", day=7,
        players={"air": "human", "fire": "defensive"},
        options={},
        position="fire set 333, set 678; deck 44",
        idea="You are behind, and the deck is thin. Asking takes no card from it, so ask, and make each set a long "
        "one.",
        feat=Feat("Win without drawing from the deck, except to refill.", eternal_feats.wins_without_drawing),
    ),
)  # fmt: skip
