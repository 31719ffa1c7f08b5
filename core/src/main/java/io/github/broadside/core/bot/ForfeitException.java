package io.github.broadside.core.bot;

/** Thrown by a bot that stands for another, as for one in another process, to forfeit with that one's own cause. */
public final class ForfeitException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** What the other did. */
    private final Forfeit.Cause what;

    /** With a message such as "it exited with status 1". */
    public ForfeitException(Forfeit.Cause what, String message) {
        super(message);
        this.what = what;
    }

    /** What the other did. */
    public Forfeit.Cause what() {
        return what;
    }
}
