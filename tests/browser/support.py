def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
