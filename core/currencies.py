"""The currencies that the books can be kept in, and how many decimals each has.

The table is ours rather than a library's: stored amounts are counts of minor units, so an exponent that
changed with an upgrade would change what they mean. Add codes, never edit one.
"""

from .errors import Refusal

PLAY_MONEY = "PLAY"

_CODES_BY_EXPONENT = {
    0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF",
    2: """
        AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF
        CHF CNY COP CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD HKD HNL
        HRK HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT
        MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR
        SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD UYU
        UZS VED VES WST XCD XCG YER ZAR ZMW ZWG
        USDT PLAY
    """,
    3: "BHD IQD JOD KWD LYD OMR TND",
}

EXPONENTS = {code: exponent for exponent, codes in _CODES_BY_EXPONENT.items() for code in codes.split()}


def currency_code(text: str) -> str:
    """
    >>> currency_code(" brl ")
    'BRL'
    """
    code = text.strip().upper()
    if code not in EXPONENTS:
        raise Refusal(
            "unknown_currency",
            "“%(text)s” is not a currency. Use a code such as BRL, USD or EUR.",
            text=text[:20],
        )
    return code
