package io.github.broadside.examples.print;

import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** A piece of a page. Whatever is put into one stays text, unless it is {@code Html} already. */
record Html(String markup) {
    static final Html NONE = new Html("");

    /** Fills each {@code %s} with a value, or with a sequence of them. */
    @SuppressWarnings("AnnotateFormatMethod") // The values are all made strings first.
    static Html of(String template, Object... values) {
        return new Html(template.formatted(Vector.of(values).map(Html::written).toJavaArray()));
    }

    private static String written(Object value) {
        if (value instanceof Html html) {
            return html.markup;
        }
        if (value instanceof Seq<?> items) {
            return items.map(Html::written).mkString();
        }
        if (value instanceof Double number) {
            return Numbers.rounded(number, 4);
        }
        return Names.printable(value.toString())
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
