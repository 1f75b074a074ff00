"""Whole hands, with invented players, for what the builders in `files` do not cover."""

SIDE_POTS = """\
PokerStars Hand #77: Tournament #9, €9+€9+€2 EUR Hold'em No Limit - Level IV (50/100) - 2026/07/01 9:05:07 CET [2026/07/01 3:05:07 ET]
Table '9 3' 9-max Seat #4 is the button
Seat 1: Rui: folds (1000 in chips, €9 bounty) is sitting out
Seat 2: "Zé" (5 in chips, €9 bounty)
Seat 3: Bia (2) (300 in chips, €9 bounty)
Seat 4: Bia (900 in chips, €9 bounty)
Seat 5: Late (1500 in chips, €9 bounty) out of hand (moved from another table into small blind)
Rui: folds: posts the ante 10
"Zé": posts the ante 5 and is all-in
Bia (2): posts the ante 10
Bia: posts the ante 10
Rui: folds: posts small blind 50
Bia (2): posts big blind 100
*** HOLE CARDS ***
Dealt to Bia [Ah Ad]
Late said, "Bia collected 9000 from pot, PokerStars Hand #1: for $5"
Bia: raises 790 to 890 and is all-in
Someone Else is disconnected
Rui: folds: folds [7c]
Bia (2): calls 190 and is all-in
Uncalled bet (600) returned to Bia
*** FLOP *** [2c 7d Js]
*** TURN *** [2c 7d Js] [9h]
*** RIVER *** [2c 7d Js 9h] [4c]
*** SHOW DOWN ***
Bia: shows [Ah Ad] (a pair of Aces)
Bia (2): mucks hand
Bia collected 645 from side pot
"Zé": shows [Jh Jd] (three of a kind, Jacks)
"Zé" collected 20 from main pot
Bia wins €4.50 for eliminating Bia (2) and their own bounty increases by €4.50 to €13.50
Bia (2) finished the tournament in 21st place and received €31.20.
*** SUMMARY ***
Total pot 665 Main pot 20. Side pot 645. | Rake 0
Seat 3: Bia (2) (big blind) mucked [Kh Kd]
"""  # noqa: E501

PORTUGUESE = """\
*********** # 1 **************
Mão PokerStars #55: Torneio #8, $ 0.98+$ 0.12 USD Hold'em No Limit - Nível V (40/80) - 2026/03/01 10:10:49 ET
Mesa '8 12' 9-max Lugar #1 é o botão
Lugar 1: Ana (500 em fichas)
Lugar 2: Bob (900 em fichas)
Ana: coloca ante 10
Bob: coloca ante 10
Ana: paga o small blind 40
Bob: paga o big blind 80
*** CARTAS DA MÃO ***
Ana recebe [9d Qc]
Ana: iguala 40
Bob: passa
*** FLOP *** [2c 7d Js]
Bob: aposta 600
Ana: iguala 410 e está all-in
Aposta não-igualada (190) voltou para Bob
Bob: mostra [Jh Jd] (trinca)
Bob recebeu 1000 do pote
Ana Acabou o torneio em 3º lugar e recebeu $ 2.40.
*** SUMÁRIO ***
Total pote 1000 | comissão 0
"""

STUD = """\
PokerStars Hand #5: Tournament #6, $20+$2 USD HORSE (7 Card Stud Limit) - Level II (50/100) - 2026/03/01 10:00:00 ET
Table '6 1' 8-max
Seat 1: Bob (400 in chips)
Seat 2: Ana (400 in chips)
Bob: posts the ante 10
Ana: posts the ante 10
*** 3rd STREET ***
Dealt to Bob [2h]
Dealt to Ana [3c Ac 5s]
Bob: brings in for 15
Ana: raises 35 to 50
Bob: calls 35
*** 4th STREET ***
Dealt to Bob [2h] [Qs]
Dealt to Ana [3c Ac 5s] [As]
Ana: bets 50
Bob: folds
Uncalled bet (50) returned to Ana
Ana collected 120 from pot
*** SUMMARY ***
Total pot 120 | Rake 0
"""
