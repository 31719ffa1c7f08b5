package io.github.broadside.dice;

/** A rule asked for a roll or a draw that nobody has given yet. */
public final class DiceWantedException extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    private final transient Request wanted;

    DiceWantedException(Request wanted) {
        super("The given dice ran out: the rule still wants " + wanted);
        this.wanted = wanted;
    }

    /** What the rule asked for. */
    public Request wanted() {
        return wanted;
    }
}
