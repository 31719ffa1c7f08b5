package io.github.broadside.dice;

/** Exact odds would take more work than the {@link Budget} allows. Ask less, allow more, or ask for an estimate. */
public final class OverBudgetException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Says that a question has more cases than its budget. */
    public OverBudgetException(Budget budget) {
        super("Exact odds would take more than " + budget.cases() + " cases; ask for a sampled estimate instead");
    }
}
