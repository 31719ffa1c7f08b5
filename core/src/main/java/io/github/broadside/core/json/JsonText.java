package io.github.broadside.core.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.async.ByteArrayFeeder;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import io.github.broadside.core.json.Json.Origin;
import io.github.broadside.core.json.Json.Sort;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns text into {@link Json} and back, through Jackson. */
final class JsonText {
    private static final JsonFactory JACKSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Json.MAX_BYTES)
                    .build())
            .build();

    /** A value can take some 200 bytes of heap for a few of text, and what is made from it needs room too. */
    private static final int HEAP_FOR_A_VALUE = 300;

    /** Most objects have no more members than a table of this size holds. */
    private static final int SMALL_TABLE = 4;

    /** Matched by code point, this is half of a pair with its other half missing, which UTF-8 cannot hold. */
    private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

    private interface Opener {
        JsonParser open() throws IOException;
    }

    private final Opener opener;
    private final String source;
    private final long mostValues = Runtime.getRuntime().maxMemory() / HEAP_FOR_A_VALUE;
    private long valuesRead;

    private JsonText(Opener opener, String source) {
        this.opener = opener;
        this.source = source;
    }

    static JsonText of(String text) {
        if (text.length() > Json.MAX_BYTES) {
            throw tooLarge("The text");
        }
        String unmarked = text.startsWith("\ufeff") ? text.substring(1) : text;
        return new JsonText(() -> JACKSON.createParser(unmarked), "");
    }

    static JsonText read(Path file) {
        byte[] bytes = bytesOf(file);
        return of(bytes, bytes.length, file);
    }

    static JsonText of(byte[] bytes, int length, Path file) {
        return new JsonText(() -> JACKSON.createParser(bytes, 0, length), Names.printable(file.toString()));
    }

    static JsonText of(byte[] bytes, String name) {
        if (bytes.length > Json.MAX_BYTES) {
            throw tooLarge(Names.printable(name));
        }
        return new JsonText(() -> JACKSON.createParser(bytes), Names.printable(name));
    }

    static byte[] bytesOf(Path file) {
        String source = Names.printable(file.toString());
        try (InputStream in = Files.newInputStream(file)) {
            // A pipe has no size, so the read is bounded too.
            byte[] bytes = Files.size(file) > Json.MAX_BYTES ? null : in.readNBytes(Json.MAX_BYTES + 1);
            if (bytes == null || bytes.length > Json.MAX_BYTES) {
                throw tooLarge(source);
            }
            return bytes;
        } catch (NoSuchFileException e) {
            throw new BadInputException(source + ": There is no such file", e);
        } catch (IOException e) {
            throw new BadInputException(source + ": The file cannot be read (" + e.getMessage() + ")", e);
        }
    }

    /** Whether a text is the start of a value, with nothing wrong but that it stops. */
    static boolean isCutShort(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        try (JsonParser parser = JACKSON.createNonBlockingByteArrayParser()) {
            ((ByteArrayFeeder) parser.getNonBlockingInputFeeder()).feedInput(bytes, 0, bytes.length);
            while (parser.nextToken() != JsonToken.NOT_AVAILABLE) {
                if (parser.getParsingContext().inRoot()) {
                    return false;
                }
            }
            return true;
        } catch (IOException malformed) {
            return false;
        }
    }

    static Json skim(Path file) {
        Map<String, Json> members = new LinkedHashMap<>();
        try (InputStream in = Files.newInputStream(file);
                JsonParser parser = JACKSON.createParser(in)) {
            boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
            while (isObject && parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.currentName();
                members.put(key, Json.of(parser.nextToken().isScalarValue() ? parser.getText() : ""));
                parser.skipChildren();
            }
        } catch (IOException damaged) {
            // What came before the damage still says what the file is.
        }
        return new Json(members, Origin.NONE);
    }

    private static BadInputException tooLarge(String source) {
        return new BadInputException(source + " is over the limit of 64 MB");
    }

    Json single() {
        Vector<Json> values = all();
        if (values.size() > 1) {
            throw values.get(1).error("More follows the end of the JSON value");
        }
        return values.head();
    }

    Vector<Json> all() {
        List<Json> values;
        try (JsonParser parser = opener.open()) {
            values = values(parser);
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNr());
            throw new BadInputException(origin(line, "").prefix() + cause(e), e);
        } catch (IOException e) {
            throw new BadInputException(origin(1, "").prefix() + "This is not text in UTF-8 or UTF-16", e);
        }
        if (values.isEmpty()) {
            throw new BadInputException(origin(1, "").prefix() + "It is empty, where JSON was expected");
        }
        return Vector.ofAll(values);
    }

    private List<Json> values(JsonParser parser) throws IOException {
        List<Json> values = new ArrayList<>();
        try {
            while (parser.nextToken() != null) {
                values.add(value(parser, "", 1));
            }
        } catch (StreamConstraintsException e) {
            // Jackson gives these no place.
            Origin origin = origin(parser.currentLocation().getLineNr(), "");
            throw new BadInputException(origin.prefix() + "A number or a key is far too long", e);
        }
        return values;
    }

    private static String cause(JsonProcessingException e) {
        String jacksons = String.valueOf(e.getOriginalMessage());
        if (e instanceof JsonEOFException || jacksons.startsWith("Unexpected end-of-input")) {
            return "The JSON is cut off before its end";
        }
        if (jacksons.contains("Invalid UTF-8")) {
            return "This is not UTF-8 text; save the file again as UTF-8";
        }
        // What Jackson adds in brackets is about its own settings.
        String plain = jacksons.replaceAll(
                "(?s) \\((for |start marker|not recognized as one).*| \\(JSON String.*|: enable `.*", "");
        return "This is not JSON: " + Names.printable(plain);
    }

    private Origin origin(int line, String key) {
        return new Origin(source, line, key);
    }

    private Json value(JsonParser parser, String key, int depth) throws IOException {
        Origin origin = origin(parser.currentTokenLocation().getLineNr(), key);
        JsonToken token = parser.currentToken();
        if (token.isStructStart() && depth > Json.MAX_DEPTH) {
            throw new BadInputException(origin.prefix() + "It is nested over the limit of 64 levels deep");
        }
        if (++valuesRead > mostValues) {
            throw new BadInputException(origin.prefix() + "It has over " + mostValues
                    + " values, which is more than there is memory for; give Java more, with -Xmx");
        }
        return switch (token) {
            case START_OBJECT -> new Json(members(parser, depth), origin);
            case START_ARRAY -> new Json(List.copyOf(elements(parser, key, depth)), origin);
            case VALUE_STRING -> new Json(Sort.STRING, parser.getText(), origin);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new Json(Sort.NUMBER, parser.getText(), origin);
            case VALUE_TRUE, VALUE_FALSE -> new Json(Sort.BOOLEAN, parser.getText(), origin);
            default -> new Json(Sort.NULL, "null", origin);
        };
    }

    private Map<String, Json> members(JsonParser parser, int depth) throws IOException {
        Map<String, Json> members = new LinkedHashMap<>(SMALL_TABLE);
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            parser.nextToken();
            Json value = value(parser, key, depth + 1);
            if (members.put(key, value) != null) {
                throw value.error("The key " + Names.show(key) + " is given twice");
            }
        }
        return members;
    }

    private List<Json> elements(JsonParser parser, String key, int depth) throws IOException {
        List<Json> elements = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            elements.add(value(parser, key, depth + 1));
        }
        return elements;
    }

    static String print(Json json, boolean indented) {
        var text = new StringWriter();
        try (JsonGenerator out = JACKSON.createGenerator(text)) {
            if (indented) {
                var separators = Separators.createDefaultInstance()
                        .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                        .withArrayEmptySeparator("")
                        .withObjectEmptySeparator("");
                out.setPrettyPrinter(
                        new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n")));
            }
            print(json, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return escapingLoneSurrogates(text.toString());
    }

    private static String escapingLoneSurrogates(String json) {
        for (int i = 0; i < json.length(); i++) {
            if (Character.isSurrogate(json.charAt(i))) {
                return LONE_SURROGATE
                        .matcher(json)
                        .replaceAll(half -> Matcher.quoteReplacement(Names.printable(half.group())));
            }
        }
        return json;
    }

    private static void print(Json json, JsonGenerator out) throws IOException {
        switch (json.type) {
            case OBJECT -> {
                out.writeStartObject();
                for (Map.Entry<String, Json> member : json.members.entrySet()) {
                    out.writeFieldName(member.getKey());
                    print(member.getValue(), out);
                }
                out.writeEndObject();
            }
            case ARRAY -> {
                out.writeStartArray();
                for (Json element : json.elements) {
                    print(element, out);
                }
                out.writeEndArray();
            }
            case STRING -> out.writeString(json.scalar);
            default -> out.writeRawValue(json.scalar);
        }
    }
}
