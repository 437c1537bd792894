"""The faces that people choose from. `x` is where the colour that they have chosen goes."""

from pumba_tui.art.sheets import Picture, recoloured, side_by_side
from pumba_tui.match.messages import COLOURS, FACES

PAINT_OF = dict(zip(COLOURS, "rbygpwaq", strict=True))

LARGE = (
    side_by_side(
        FACES[:3],
        """
................  ................  ....kk.kk.kk....
.....nnnnnn.....  .....kkkkkk.....  ...kkkkkkkkkk...
....nnnnnnnn....  ....kkkkkkkk....  ..kkkkkkkkkkkk..
...nnnnnnnnnn...  ...kkkkkkkxxk...  .kkkkkkkkkkkkkk.
...nnssssssnn...  ..kkkkkkkkkxxk..  .kkkxxxxxxxxkkk.
...nssssssssn...  ..kksssssssskk..  .kkknnnnnnnnkkk.
..ssskssssksss..  ..kksksssskskk..  ..kknknnnnknkk..
..ssskssssksss..  ..kksksssskskk..  ..kknknnnnknkk..
...ssssttssss...  ..kksssttssskk..  ...knnnttnnnk...
...ssssssssss...  ..kktsssssstkk..  ...ynnnnnnnny...
....ssmmmmss....  ..kkksmmmmskkk..  ....nnccccnn....
.....ssssss.....  ..kkk.ssss.kkk..  .....nnnnnn.....
...xxxcsscxxx...  ...xxxssssxxx...  ...xxxnnnnxxx...
..xxxxxccxxxxx..  ..xxxxxssxxxxx..  ..xxxxxnnxxxxx..
.xxxxxxxxxxxxxx.  .xxxxxxxxxxxxxx.  .xxxxxxxxxxxxxx.
.xxxxxxxxxxxxxx.  .xxxxxxxxxxxxxx.  .xxxxxxxxxxxxxx.
""",
    )
    | side_by_side(
        FACES[3:6],
        """
................  ......oooo......  ................
.....kkkkkk.....  ......oooo......  .....xxxxxx.....
....kkkkkkkk....  .....xxxxxx.....  ....xxxccxxx....
...kkttttttkk...  ....oooooooo....  ...xxxxxxxxxx...
...kttttttttk...  ...ooossssooo...  .xxxxxxxxxxxx...
...tkkttttkkt...  ...oossssssoo...  ...kttttttttk...
..tttkttttkttt..  ...osksssskso...  ..tttkttttkttt..
..tttttnnttttt..  ...ssksssskss...  ..tttkttttkttt..
...kttkkkkttk...  ..xssssttssssx..  ...ttttnntttt...
...kkktcctkkk...  ...stssssssts...  ...tttttttttt...
...kkkkkkkkkk...  ....ssmmmmss....  ....ttcccctt....
....kkkkkkkk....  .....ssssss.....  .....tttttt.....
...xxxkkkkxxx...  ...xxxssssxxx...  ...xxxttttxxx...
..xxxxxkkxxxxx..  ..xxxxccccxxxx..  ..xxxcxxxxcxxx..
.xxxxxxxxxxxxxx.  .xxxxxxxxxxxxxx.  .xxxxcxxxxcxxxx.
.xxxxxxxxxxxxxx.  .xxxxxxxxxxxxxx.  .xxxxxxxxxxxxxx.
""",
    )
    | side_by_side(
        FACES[6:],
        """
................  ................
.....eeeeee.....  .....aaaaaa.....
....eeeeeeee....  ....aaaooaaa....
...eeetttteee...  ...aaaassaaaa...
...etttttttte...  ...aassssssaa...
...kkkkttkkkk...  ...assssssssa...
..tkcbkkkkbckt..  ...askssssksa...
..tkkkkttkkkkt..  ...askssssksa...
...ttttnntttt...  ..aastsssstsaa..
...tttttttttt...  ..oossssssssoo..
....ttmmmmtt....  ..aa.smmmms.aa..
.....tttttt.....  ..oo..ssss..oo..
...xxccttccxx...  ..aaxxssssxxaa..
..xxxxxccxxxxx..  ..ccxxxssxxxcc..
.xxxxxxccxxxxxx.  .xaaxxxxxxxxaax.
.xxxxxxccxxxxxx.  .xxxxxxxxxxxxxx.
""",
    )
)
SMALL = side_by_side(
    FACES,
    """
..nnnn..  ..kkkk..  .kkkkkk.  ..kkkk..  ...oo...  ..xxxx..  ..eeee..  ..aaaa..
.nnnnnn.  .kkkkxk.  kkkkkkkk  .kkkkkk.  ..xxxx..  .xxxxxx.  .eeeeee.  .aaaaaa.
.nssssn.  kksssskk  kxxxxxxk  .tttttt.  .oooooo.  xxxxxxx.  .tttttt.  .assssa.
.skssks.  kskssksk  knknnknk  .tkttkt.  .skssks.  .tkttkt.  kckkkkck  askssksa
.ssssss.  kssssssk  .nnnnnn.  .kttttk.  .ssssss.  .tttttt.  .kkttkk.  assssssa
..smms..  kksmmskk  ..nccn..  .kkcckk.  ..smms..  ..tcct..  ..tmmt..  o.smms.o
.xxssxx.  .xxssxx.  .xxnnxx.  .xxkkxx.  .xxssxx.  .xxttxx.  .xxccxx.  axxssxxa
xxxxxxxx  xxxxxxxx  xxxxxxxx  xxxxxxxx  xxxxxxxx  xxxxxxxx  xxxxxxxx  xxxxxxxx
""",
)
LINES = dict(zip(FACES, [
    ["  ,,,,  ", " (o  o) ", "  \\__/  ", " /____\\ "],
    ["  ____  ", " |o  o| ", " |\\__/| ", " /____\\ "],
    [" @@@@@@ ", " @o  o@ ", "  \\__/  ", " /____\\ "],
    ["  ____  ", " (o  o) ", "  ####  ", " /_##_\\ "],
    ["   ()   ", " (o  o) ", "  \\__/  ", " /____\\ "],
    ["__/==\\  ", " (o  o) ", "  \\__/  ", " /____\\ "],
    ["  ____  ", " [o]-[o]", "  \\__/  ", " /_||_\\ "],
    ["  _/\\_  ", " (o  o) ", " 8\\__/8 ", " 8____8 "],
], strict=True))  # fmt: skip


def dressed(picture: Picture, colour: str) -> Picture:
    return recoloured(picture, "x", PAINT_OF.get(colour, "e"))
