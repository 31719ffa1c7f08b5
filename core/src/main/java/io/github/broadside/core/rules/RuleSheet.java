package io.github.broadside.core.rules;

/**
 * A club's own rules, as a service. Name its class in {@code META-INF/services/io.github.broadside.core.rules.RuleSheet},
 * and each is a house rule of its game, {@code off} or {@code on}, wherever rules are set by name or a file is read.
 */
public interface RuleSheet {
    /** The rules, for any of the games. */
    Iterable<OwnRule> rules();
}
