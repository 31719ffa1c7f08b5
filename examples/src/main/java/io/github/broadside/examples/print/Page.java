package io.github.broadside.examples.print;

/**
 * One side of a sheet of paper. It is 190 by 258 mm, which fits both A4 and Letter.
 *
 * @param style the class of its element
 * @param heading what is on it
 * @param advice how to print or use it
 */
record Page(String style, String heading, String advice, Html body) {
    /** The back of a sheet that has nothing there. */
    static final Page BLANK = new Page("back", "", "", Html.NONE);

    private static final Html SCALE_CHECK = Html.of("""
            <svg class="scale" width="104mm" height="7mm" viewBox="-1 0 104 7" role="img" aria-label="Scale check">\
            <path class="mm" d="M0 0v2.5h100V0M50 1v1.5"/><text x="25" y="1.8">this bar is 100 mm</text>\
            <path class="in" d="M0 7V4.5h101.6V7M25.4 4.5V6M50.8 4.5V6M76.2 4.5V6"/><text x="12.7" y="6.8">and this, 4 in</text>\
            </svg>""");

    Html html(String credit, int number) {
        if (heading.isEmpty()) {
            return Html.of("<section class=\"page %s\"><header></header><main>%s</main></section>\n", style, body);
        }
        return Html.of(
                "<section class=\"page %s\"><header><h1>%s</h1><p>%s</p></header><main>%s</main>"
                        + "<footer><p>%s. Wording and rulings by Broadside. Page %s.</p>%s</footer></section>\n",
                style, heading, advice, body, credit, number, style.equals("sheet") ? Html.NONE : SCALE_CHECK);
    }
}
