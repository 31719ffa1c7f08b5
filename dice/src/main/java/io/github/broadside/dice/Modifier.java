package io.github.broadside.dice;

/** Something added to a roll, and why. */
public record Modifier(int amount, String reason) {
    @Override
    public String toString() {
        return (amount < 0 ? "" : "+") + amount + " " + reason;
    }
}
