package io.github.broadside.core.story;

import io.vavr.collection.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts names to tags: in full when a piece comes into a turn, and after that without what stands in brackets. */
final class Cast {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

    private final Set<String> introduced = new TreeSet<>();

    Cast copy() {
        var copy = new Cast();
        copy.introduced.addAll(introduced);
        return copy;
    }

    void newTurn() {
        introduced.clear();
    }

    String named(String sentence, Map<String, String> names) {
        return WORD.matcher(sentence)
                .replaceAll(word -> Matcher.quoteReplacement(names.get(word.group())
                        .map(name -> introduced.add(word.group()) ? name : withoutBrackets(name))
                        .getOrElse(word.group())));
    }

    private static String withoutBrackets(String name) {
        int opening = name.lastIndexOf(" (");
        return opening > 0 && name.endsWith(")") ? name.substring(0, opening) : name;
    }
}
