"""The places of the keys that type, named by what a US keyboard has there."""

# By the PC's scan code, which Windows reports, and X11 with 8 added.
US_KEYS = {
    first + index: character
    for first, row in ((2, "1234567890-="), (16, "qwertyuiop[]"), (30, "asdfghjkl;'`"), (43, "\\zxcvbnm,./"))
    for index, character in enumerate(row)
}
SCAN_CODE_OF_A = 30  # a layout is a Latin one if this key types a Latin letter

# By the Mac's key code. The gaps are keys that a US keyboard lacks, or that type nothing.
US_KEYS_ON_A_MAC = {
    code: character
    for code, character in enumerate("asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `")
    if character != " "
}
