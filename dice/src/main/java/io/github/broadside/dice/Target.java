package io.github.broadside.dice;

/**
 * What a roll needs.
 *
 * @param rule how the dice are compared with the number
 * @param number the number to reach, or to stay within
 */
public record Target(Rule rule, int number) {
    /** How dice are compared with a target number. */
    public enum Rule {
        /** The total must be the number or more. */
        AT_LEAST,
        /** The total must be the number or less. */
        AT_MOST,
        /** The total must be the number or more, but the lowest throw always fails and the highest always succeeds. */
        AT_LEAST_OR_NATURAL,
        /** Each die that comes to the number or more is a hit. */
        EACH_AT_LEAST
    }

    @Override
    public String toString() {
        return switch (rule) {
            case AT_LEAST, AT_LEAST_OR_NATURAL -> number + "+";
            case AT_MOST -> number + " or less";
            case EACH_AT_LEAST -> number + "+ on each";
        };
    }
}
