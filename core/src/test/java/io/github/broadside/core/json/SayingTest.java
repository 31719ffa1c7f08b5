package io.github.broadside.core.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.Event;
import io.github.broadside.core.Refusal;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

class SayingTest {
    enum Charge {
        GRAPE_SHOT
    }

    @Says("{ships} fire {dice:die} of {charge} over {range:inch}, and {hit?hit|miss}.")
    record Fired(Seq<String> ships, int dice, Charge charge, double range, boolean hit) implements Event.Worded {}

    @Says("\"{name}\" is {distance~range} away; guns reach {range}")
    record OutOfRange(String name, double distance, double range) implements Refusal.Worded {}

    @Says("{shipp} sinks.")
    record Misspelt(String ship) implements Event.Worded {}

    @Test
    void blanksAreFilledAsAPersonWouldWriteThem() {
        assertThat(new Fired(Vector.of("Gull", "Tern", "Skua"), 2, Charge.GRAPE_SHOT, 4.254, true).sentence())
                .isEqualTo("Gull, Tern and Skua fire 2 dice of grape shot over 4.25 inches, and hit.");
        assertThat(new Fired(Vector.of("Gulls"), 1, Charge.GRAPE_SHOT, 1, false).sentence())
                .isEqualTo("Gulls fire 1 die of grape shot over 1 inch, and miss.");
    }

    @Test
    void aNearMissDoesNotReadAsTheLimit() {
        assertThat(new OutOfRange("Gull", 6.04, 6).message()).isEqualTo("\"Gull\" is 6.04 away; guns reach 6");
    }

    @Test
    void aNameStaysText() {
        assertThat(new Fired(Vector.of("{dice}\n$1"), 1, Charge.GRAPE_SHOT, 1, true).sentence())
                .startsWith("{dice}\\u000a$1 fire");
    }

    @Test
    void aBlankMustNameAComponent() {
        assertThatThrownBy(new Misspelt("Gull")::sentence).hasMessageEndingWith("has no component shipp");
    }
}
