"""The cast's portraits, and the pictures of a table's moments, in the deck's paints."""

from zlib import crc32

from pumba_core.bots import BUILT_IN, CAST
from pumba_core.players import Player
from pumba_tui.art import robots
from pumba_tui.art.sheets import recoloured, side_by_side, single

ROBOT, PERSON = "robot", "person"
_NAMES = (
    "pepin",
    "manolo",
    "remedios",
    "lola",
    "curro",
    "fermin",
    "amparo",
    "severo",
    ROBOT,
    PERSON,
)

LARGE_FACES = side_by_side(
    _NAMES[:5],
    """
................  ................  ......wwww......  ..........rrr...  .....kkkkkk.....
.....rrrrrr.....  .....ssssss.....  ......weew......  .....kkkkkrmrr..  .....kkkkkk.....
....rrrrrrrr....  ....ssscssss....  ....wwwwwwww....  ....kkkkkkrrmr..  ..kkkkkkkkkkkk..
....rrryyrrr....  ...kssssssssk...  ...wwwwewwwww...  ...kkkkkkkkrr...  ....rrrrrrrrr...
...mmmmmmmmmmmm.  ...kssssssssk...  ...wwsssssswww..  ...kkkssssskk...  ...kkkttttkkkrr.
...nssssssssn...  ..kkskksskkskk..  ...wssssssssw...  ...kksssskskk...  ...kttkttkttk.r.
...ssssssssss...  ..ssssksskssss..  ...eeeesseeee...  ...kkkssskkkk...  ...ktkcttcktk...
..ssskssssksss..  ..sssssttsssss..  ...eckeeeekce...  ...kskssssksk...  ...kttttttttk...
..ssskssssksss..  ...sskkttkkss...  ...eeeesseeee...  ...ksssttsssk...  ...kkttnnttkk...
...stssttssts...  ...kkkkkkkkkk...  ...stssssssts...  ..yksssssssskyy.  ...kkttttttkk...
...ssssssssss...  ...ksssrrsssk...  ....ssmssmss....  ..yykssrrsskyy..  ....ttcccktt....
....skccscks....  ....ssssssss....  .....ssmmss.....  ...kk.ssss.kk...  .....tttttt.....
.....skkkks.....  ..kkkcrccrckkk..  ...pppssssppp...  ...rrrssssrrr...  ..nnnncttcnnnn..
...bbbbssbbbb...  .ckkkcrrrrckkkc.  ..ppppcyycpppp..  ..rcrrrssrrcrr..  .nnynnccccnnynn.
..bccccccccccb..  cckkkcrccrckkkcc  .pppppppcpppppp.  .rrrrcrrrrrrrcr.  nnnnnnccccnnnnnn
.bbbbbbbbbbbbbb.  cckkkkcccckkkkcc  pcpcpcppppcpcpcp  rrcrrrrrcrrcrrrr  nnnynnrrrrnnynnn
""",
) | side_by_side(
    _NAMES[5:],
    """
....uuuuuuuu....  ................  .....kkkkkk.....  .......rr.......  ................
...uuuuyyuuuu...  .....mmmmmm.....  .....kkkkkk.....  .......ee.......  ................
...uuuuyyuuuu...  ....mmmmmmmm....  .....kkkkkk.....  ...eeeeeeeeee...  ......eeee......
....rrrrrrrr....  ...mggggggggm...  .....pppppp.....  ...ewwwwwwwwe...  .....eeeeee.....
..kkkkkkkkkkkk..  ..gggggggggggg..  ..kkkkkkkkkkkk..  ...ewwwwwwwwe...  ....eeeeeeee....
...wssssssssw...  ..mmnnnnnnnnmm..  ...wwwssssyyy...  ..yewbbwwbbwey..  ....eeeeeeee....
...scccsscccs...  ..mmtkttttktmm..  ...wskssssykcy..  ..yewblwwblwey..  ....eeeeeeee....
..ssckcssckcss..  ..mmtkttttktmm..  ...wsssttsyyy...  ...ewwwwwwwwe...  ....eeeeeeee....
..sscccttcccss..  ..mmtttnntttmm..  ...wsssttssswy..  ...ewkwkkwkwe...  .....eeeeee.....
...sssttttsss...  ..mmttttttttmm..  ...wwwwwwwwwwy..  ...ewkkkkkkwe...  ......eeee......
...eeeeeeeeee...  ..mmmttrrttmmm..  ...wwwwkkwwwwy..  ...eeeeeeeeee...  ......eeee......
...ee.ssss.ee...  ...mm.tttt.mm...  ....wwwwwwww....  ......eeee......  ....eeeeeeee....
...uuurssruuu...  ...ddccttccdd...  ..kkkwwwwwwkkk..  ..wwwwwwwwwwww..  ..eeeeeeeeeeee..
..uuuuuyuuuuuu..  ..ddddccccdddd..  .kkkkkwwwwkkkkk.  .ewwwywrwbwwwwe.  .eeeeeeeeeeeeee.
.uyyuuuuuuuuyyu.  .ddddddccddyddd.  kkkkkkcwwckkkkkk  .ewwwwwwwwwwwwe.  .eeeeeeeeeeeeee.
uuuuuuuyuuuuuuuu  dddddddddddydddd  kkkkkkcppckkkkkk  .ewwweeeeeewwwe.  .eeeeeeeeeeeeee.
""",
)

SMALL_FACES = side_by_side(
    _NAMES,
    """
..rrrr..  ..ssss..  ...ww...  ..kkkrr.  ..kkkk..  .uuyyuu.  ..mmmm..  ..kkkk..  ...rr...  ........
.rryyrr.  .ssssss.  .wwwwww.  .kkkkrrr  kkkkkkkk  .uuuuuu.  .gggggg.  ..pppp..  .eeeeee.  ...ee...
.mmmmmmm  kssssssk  wwssssww  kkssssrk  .rrrrrrr  kkkkkkkk  gggggggg  kkkkkkkk  .wwwwww.  ..eeee..
.skssks.  kskssksk  eckeekce  kskssksk  .tkttkt.  .ckssck.  mtkttktm  .skssyy.  ywbwwbwy  ..eeee..
.ssssss.  .ssttss.  .ssssss.  yssssssy  .kttttk.  .ssttss.  mttttttm  .wssswyy  .wwwwww.  ...ee...
.tskkst.  .kkkkkk.  ..smms..  .ksrrsk.  .ktcctk.  .eeeeee.  mmtrrtmm  .wwkkww.  .wkkkkw.  ...ee...
..ssss..  kcrccrck  .ppyypp.  .rrssrr.  nnnccnnn  uurssruu  .ddccdd.  kkwwwwkk  ...ee...  .eeeeee.
.bbccbb.  kkcrrckk  pppppppp  rcrrcrrc  nynrrnyn  uyuuuuyu  dddddydd  kkkwwkkk  .wwywrw.  eeeeeeee
""",
)

LINE_FACES = dict(zip(_NAMES, [
    ["  ___   ", " (___\\_ ", " (o o)  ", "  \\v/   "],
    ["  ___   ", " (o o)  ", " /mmm\\  ", "  >o<   "],
    ["   @    ", " (( ))  ", " (O-O)  ", " /\\_/\\  "],
    ["  ,,,@  ", " ((^ ^) ", " o\\ u/o ", "  /::\\  "],
    [" __#__  ", " (> <)~ ", " |\\-/|  ", " /#|#\\  "],
    [" [_*_]  ", " (O O)  ", "  ===   ", " /:|:\\  "],
    [" =====  ", " |o o|  ", " |\\-/|  ", "  /V\\   "],
    ["  | |   ", " -----  ", " (o Q)  ", "  WWW   "],
    ["   !    ", " [o o]  ", " [###]  ", " /===\\  "],
    ["   _    ", "  ( )   ", "  /-\\   ", " /___\\  "],
], strict=True))  # fmt: skip

# Each seat has a robot and a silhouette of its own, in the seat's colour.
for _seat, _paint in enumerate("yrbgpeaq"):
    _robot, _person = f"{ROBOT}-at-{_seat}", f"{PERSON}-at-{_seat}"
    LARGE_FACES[_robot], SMALL_FACES[_robot], LINE_FACES[_robot] = robots.of_seat(_seat)
    LARGE_FACES[_person] = recoloured(LARGE_FACES[PERSON], "e", _paint)
    SMALL_FACES[_person] = recoloured(SMALL_FACES[PERSON], "e", _paint)
    LINE_FACES[_person] = [*LINE_FACES[PERSON][:3], f" /_{_seat + 1}_\\  "]

LARGE_FACES = robots.WithRobots(LARGE_FACES, robots.large)
SMALL_FACES = robots.WithRobots(SMALL_FACES, robots.small)
LINE_FACES = robots.WithRobots(LINE_FACES, robots.lines)

_MOMENTS = ("call", "caught", "two", "reversal", "out", "eliminated")
_MORE_MOMENTS = ("draw", "skip", "extra-turn")

ICONS = side_by_side(
    _MOMENTS,
    """
rrrrrrrr  ........  ....rrr.  ..b.....  ...yy...  ne......
rrrccrrr  .ss.....  ......rr  .bb.....  ...yy...  newee..e
rrrccrrr  ..ss....  .k....rr  bbbbbb..  yyyyyyyy  necccee.
rrrccrrr  bsssssss  kkk..rr.  .bb..bb.  .yyyyyy.  neccccce
rrrrrrrr  bssst...  .k..rr..  ..b...bb  ..yyyy..  neeeccce
rrrccrrr  bsstt...  ....rr..  ......bb  .yyooyy.  n...eeee
.rrrrrr.  bssst...  ....rrrr  .....bb.  .yo..oy.  n.......
.rr.....  ........  ........  .bbbbb..  .o....o.  n.......
""",
) | side_by_side(
    _MORE_MOMENTS,
    """
....rrrr  ..rrrr..  ..ggg..g
....rccr  .rrccrr.  .ggggggg
.k..rrrr  rrrrccrr  gg...ggg
kkk.rccr  rcrrrccr  gg..gggg
.k..rccr  rccrrrcr  gg......
....rrrr  rrccrrrr  gg....gg
....rccr  .rrccrr.  .gggggg.
....rrrr  ..rrrr..  ..gggg..
""",
)

LARGE_ICONS = (
    side_by_side(
        _MOMENTS[:3],
        """
..mmmmmmmmmmmm..  ................  ................
.mrrrrrrrrrrrrm.  ................  .........mmmmm..
mrrrrrrccrrrrrrm  ....ttt.........  ........mrrrrrm.
mrrrrrccccrrrrrm  ....tsst........  .......mrrmmrrrm
mrrrrrccccrrrrrm  .....tsst.......  .......mrm..mrrm
mrrrrrccccrrrrrm  uu..ttssttttttt.  ..kk........mrrm
mrrrrrrccrrrrrrm  bbctssssssssssst  ..kk........mrrm
mrrrrrrccrrrrrrm  bbcsssssssssssst  kkkkkk.....mrrm.
mrrrrrrrrrrrrrrm  bbcsssssstttttt.  kkkkkk....mrrm..
mrrrrrrccrrrrrrm  bbcssssssssst...  ..kk.....mrrm...
mrrrrrrccrrrrrrm  bbcssssssttt....  ..kk....mrrm....
.mrrrrrrrrrrrrm.  bbcsssssssst....  .......mrrmmmmmm
..mmrrrmmmmmmm..  bbcsssssstt.....  .......mrrrrrrrm
...mrrm.........  bbctssssssst....  .......mmmmmmmmm
..mrmm..........  uu..ttttttt.....  ................
..mm............  ................  ................
""",
    )
    | side_by_side(
        _MOMENTS[3:],
        """
....u...........  .......oo.......  ..oo............
...ub...........  ......oyyo......  ..nneeee........
..ubbuuuuuuu....  .r....oyyo....b.  ..nncccceee...ee
.ubbbbbbbbbbu...  .....oycyyo.....  ..nncccccwweeece
..ubbuuuuubbbu..  .....oycyyo.....  ..nncccccwwcccce
...ub.....ubbu..  ooooooyyyyoooooo  ..nncccccwwcccce
....u......ubu..  oyyyyyyyyyyyyyyo  ..nncccccwwcccce
............u...  .oyyyyyyyyyyyyo.  ..nncccccwwcccce
...m............  ..oyyyyyyyyyyo..  ..nneeeecwwcccce
..mrm......m....  ...oyyyyyyyyo...  ..nn....eeeccce.
..mrrm.....rm...  b..oyyyyyyyyo..r  ..nn.......eee..
..mrrrmmmmmrrm..  ...oyyyyyyyyo...  ..nn............
...mrrrrrrrrrrm.  ..oyyyyooyyyyo..  ..nn............
....mmmmmmmrrm..  ..oyyoo..ooyyo..  ..nn............
...........rm...  .oyoo......ooyo.  .knnk...........
...........m....  .oo..........oo.  kkkkkk..........
""",
    )
    | side_by_side(
        _MORE_MOMENTS,
        """
.........mmmmmmm  .....mmmmmm.....  ................
.........mcccccm  ...mmrrrrrrmm...  .....ddddd....d.
.......mmmmmmmcm  ..mrrrrrrrrrrm..  ...ddgggggdd.dd.
.......mcccccmcm  .mrrrrccccrrrrm.  ..dgggggggggdgd.
.......mcrrrcmcm  .mrrrrrccccrrrm.  ..dggdddddggggd.
..kk...mcrcrcmcm  mrrrrrrrccccrrrm  .dggd.....dgggd.
..kk...mcrrrcmcm  mrrcrrrrrccccrrm  .dggd....dggggd.
kkkkkk.mcrcrcmcm  mrrccrrrrrcccrrm  .dggd...ddddddd.
kkkkkk.mcrrrcmcm  mrrcccrrrrrccrrm  .dggd...........
..kk...mcrcrcmcm  mrrccccrrrrrcrrm  .dggd.......ddd.
..kk...mcrrrcmmm  mrrrccccrrrrrrrm  .dggd......dggd.
.......mcrcrcm..  .mrrrccccrrrrrm.  ..dggdddddgggd..
.......mcrrrcm..  .mrrrrccccrrrrm.  ..dggggggggggd..
.......mcccccm..  ..mrrrrrrrrrrm..  ...ddggggggdd...
.......mmmmmmm..  ...mmrrrrrrmm...  .....dddddd.....
................  .....mmmmmm.....  ................
""",
    )
)

TROPHY = single("""
yyyyyyyy
o.yyyy.o
o.ycyy.o
.oyyyyo.
...yy...
...oo...
..yyyy..
.nnnnnn.
""")


def face_of(player: Player, seat: int | None = None) -> str:
    """Return the name of a player's face. A custom bot's is a robot drawn from its name."""
    if player.bot is None or player.bot in BUILT_IN:
        return listed_face_of(player, seat)
    return f"{ROBOT}-{crc32(player.name.encode(errors='replace'))}"


def listed_face_of(player: Player, seat: int | None = None) -> str:
    """Return a player's face among those that the sheets list, which are all that a page has.

    Outside the cast, a player has the face of their seat, if one is given.
    """
    if player.bot in CAST:
        return player.bot
    face = PERSON if player.bot is None else ROBOT
    return face if seat is None else f"{face}-at-{seat}"
