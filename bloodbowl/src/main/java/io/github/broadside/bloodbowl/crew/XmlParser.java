package io.github.broadside.bloodbowl.crew;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.Names;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Vector;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/** Turns bytes into {@link Xml}, through the JDK's parser. With no DTD there are no entities, so nothing is fetched. */
final class XmlParser extends DefaultHandler {
    private static final int MOST_BYTES = 4 * 1024 * 1024;
    private static final String NO_DOCTYPE = "http://apache.org/xml/features/disallow-doctype-decl";
    private static final Vector<Charset> MARKED =
            Vector.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE);

    /** An element whose end has not come yet. */
    private record Open(Map<String, String> attributes, int line, StringBuilder text, List<Xml> children) {}

    private final String file;
    private final Open document = new Open(LinkedHashMap.empty(), 0, new StringBuilder(), new ArrayList<>());
    private final Deque<Open> open = new ArrayDeque<>(List.of(document));
    private Locator locator = new LocatorImpl();

    private XmlParser(String file) {
        this.file = file;
    }

    static Xml parse(byte[] bytes, String file) {
        if (bytes.length > MOST_BYTES) {
            throw Xml.error(file, 1, "An XML file is at most 4 MB");
        }
        var parser = new XmlParser(file);
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature(NO_DOCTYPE, true);
            factory.newSAXParser().parse(source(bytes), parser);
        } catch (SAXParseException e) {
            throw Xml.error(file, Math.max(1, e.getLineNumber()), cause(e));
        } catch (UnsupportedEncodingException e) {
            throw Xml.error(file, 1, "Unknown encoding " + Names.show(String.valueOf(e.getMessage())));
        } catch (IOException e) {
            throw Xml.error(file, 1, "This is not text in the encoding that its byte-order mark gives");
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException("The JDK's own parser has these features", e);
        }
        return parser.document.children.get(0);
    }

    /** An editor that saves in another encoding leaves the declaration as it was, so a byte-order mark overrules it. */
    private static InputSource source(byte[] bytes) {
        for (Charset charset : MARKED) {
            byte[] mark = "\ufeff".getBytes(charset);
            if (Arrays.equals(Arrays.copyOf(bytes, mark.length), mark)) {
                var rest = new ByteArrayInputStream(bytes, mark.length, bytes.length);
                return new InputSource(new InputStreamReader(rest, charset.newDecoder()));
            }
        }
        return new InputSource(new ByteArrayInputStream(bytes));
    }

    private static String cause(SAXParseException e) {
        String parsers = String.valueOf(e.getMessage());
        if (parsers.contains(NO_DOCTYPE)) {
            return "It has a DOCTYPE, which no team file needs; DTDs and entities are never read";
        }
        if (parsers.contains("[xX][mM][lL]")) {
            return "Nothing may come before <?xml, not even a blank line";
        }
        return e.getException() instanceof CharConversionException
                ? "This is not text in the encoding that it declares; save the file again as UTF-8"
                : "This is not well-formed XML: " + parsers;
    }

    @Override
    public void setDocumentLocator(Locator given) {
        locator = given;
    }

    @Override
    public void startElement(String space, String local, String tag, Attributes attributes) {
        if (open.size() > Json.MAX_DEPTH) {
            throw Xml.error(file, locator.getLineNumber(), "It is nested over the limit of 64 levels deep");
        }
        Map<String, String> named =
                Vector.range(0, attributes.getLength()).toLinkedMap(attributes::getQName, attributes::getValue);
        open.push(new Open(named, locator.getLineNumber(), new StringBuilder(), new ArrayList<>()));
    }

    @Override
    public void characters(char[] letters, int start, int length) {
        open.element().text.append(letters, start, length);
    }

    @Override
    public void endElement(String space, String local, String tag) {
        Open ended = open.pop();
        // An editor that lays the file out may break a name across lines.
        String text = Names.tidy(ended.text.toString().replace('\n', ' '));
        open.element()
                .children
                .add(new Xml(tag, ended.attributes, text, Vector.ofAll(ended.children), file, ended.line));
    }
}
