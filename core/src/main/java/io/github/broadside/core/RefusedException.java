package io.github.broadside.core;

/** A refusal met where the caller had said that there would be none, as in {@link Setup#start} or {@link Match#then}. */
public final class RefusedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final transient Refusal refusal;

    /** Carries this refusal, with its message. */
    public RefusedException(Refusal refusal) {
        super(refusal.message());
        this.refusal = refusal;
    }

    /** The reason, with its figures. */
    public Refusal refusal() {
        return refusal;
    }
}
