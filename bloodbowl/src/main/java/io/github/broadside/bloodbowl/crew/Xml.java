package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.Tuple2;
import io.vavr.collection.Map;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** An element of an XML file. Names are matched however they are spelled, as a JSON file's keys are. */
record Xml(String tag, Map<String, String> attributes, String text, Vector<Xml> children, String file, int line)
        implements Place {
    /** Whether the first letter that is neither blank nor a byte-order mark opens a tag. */
    static boolean begins(byte[] bytes) {
        for (byte letter : bytes) {
            // The bytes of a mark are negative, and UTF-16 pads with zeros.
            if (letter > ' ') {
                return letter == '<';
            }
        }
        return false;
    }

    /** The outermost element of a file. The parser's class is not loaded until now, so nobody else needs its module. */
    static Xml read(byte[] bytes, String file) {
        if (ModuleLayer.boot().findModule("java.xml").isEmpty()) {
            throw error(file, 1, "Reading XML needs the JDK's module java.xml; start Java with --add-modules java.xml");
        }
        return XmlParser.parse(bytes, file);
    }

    boolean is(String name) {
        return Names.same(tag, name);
    }

    Vector<Xml> all(String name) {
        return children.filter(child -> child.is(name));
    }

    /** The child of this name, of which there may not be two. */
    Option<Xml> find(String name) {
        Vector<Xml> found = all(name);
        if (found.size() > 1) {
            throw found.get(1).error("<" + name + "> is given twice");
        }
        return found.headOption();
    }

    /** The text of a child, unless it is missing or blank. */
    Option<String> text(String name) {
        return find(name).map(Xml::text).filter(found -> !found.isEmpty());
    }

    Option<Integer> integer(String name) {
        return find(name).filter(child -> !child.text.isEmpty()).map(child -> child.whole(child.text));
    }

    Option<String> attribute(String name) {
        return Names.find(name, attributes, Tuple2::_1)
                .map(found -> found._2().strip())
                .filter(value -> !value.isEmpty());
    }

    Option<Integer> integerAttribute(String name) {
        return attribute(name).map(this::whole);
    }

    private int whole(String figure) {
        return reading(() -> Gold.read(Json.of(figure)));
    }

    /** The items of a list such as {@code <skillList>}, which may hold nothing else. */
    Vector<Xml> items(String list, String item) {
        Vector<Xml> items = find(list).toVector().flatMap(Xml::children);
        for (Xml stray :
                items.find(child -> !child.is(item)).orElse(() -> find(list).filter(whole -> !whole.text.isEmpty()))) {
            throw stray.error("<" + list + "> holds nothing but <" + item + "> elements");
        }
        return items.filter(child -> !child.text.isEmpty());
    }

    @Override
    public BadInputException error(String cause) {
        return error(file, line, cause);
    }

    static BadInputException error(String file, int line, String cause) {
        return new BadInputException(
                Names.printable((file.isEmpty() ? "Line " : file + ", line ") + line + ": " + cause));
    }
}
