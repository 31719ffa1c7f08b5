package io.github.broadside.core.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.Doubloons;
import io.github.broadside.core.Doubloons.Play;
import io.github.broadside.core.Doubloons.State;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.learn.Observation;
import io.github.broadside.core.learn.Sheet;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The kit passes a sound game, and catches each way of breaking it. */
class ContractTest {
    private static Coverage verify(Doubloons game) {
        return Contract.of(game.setup()).games(40).closelyEvery(1).verify();
    }

    private static void assertBreaks(String promise, Doubloons game) {
        assertThatThrownBy(() -> verify(game))
                .isInstanceOf(BrokenContract.class)
                .hasMessageStartingWith(promise);
    }

    @Test
    void aSoundGamePasses() {
        Coverage coverage = verify(new Doubloons());

        assertThat(coverage.games()).isEqualTo(40);
        assertThat(coverage.events()).containsExactly("draw", "piled", "roll");
    }

    @Test
    void aMenuThatOffersAnIllegalAction() {
        assertBreaks("Every menu action is accepted", new Doubloons() {
            @Override
            public Menu<Play> menu(State state) {
                return Menu.ofAll(Vector.of(Play.values()));
            }
        });
    }

    @Test
    void aMenuThatOffersAnActionTwice() {
        assertBreaks("No action is on the menu twice", new Doubloons() {
            @Override
            public Menu<Play> menu(State state) {
                return super.menu(state).and(Play.ROLL);
            }
        });
    }

    @Test
    void aSeatLeftWithNothingToDo() {
        assertBreaks("The seat to act has an action", new Doubloons() {
            @Override
            public Menu<Play> menu(State state) {
                return state.toAct() == 1 ? Menu.empty() : super.menu(state);
            }
        });
    }

    @Test
    void textThatReadsBackAsAnotherAction() {
        assertBreaks("Every action round-trips as text", new Doubloons() {
            @Override
            public Play parse(String text) {
                return Play.ROLL;
            }
        });
    }

    @Test
    void luckThatDoesNotComeFromTheDice() {
        var own = new AtomicInteger();
        assertBreaks("The same action on the same match gives the same result", new Doubloons() {
            @Override
            protected int throwFor(int seat, Dice dice) {
                return own.incrementAndGet() % 6 + 1;
            }
        });
    }

    @Test
    void anObservationThatPeeksAtWhatTheViewWasMadeFrom() {
        var behindTheView = new AtomicReference<State>();
        assertBreaks("An observation betrays no secret", new Doubloons() {
            @Override
            public State view(State state, int seat) {
                behindTheView.set(state);
                return super.view(state, seat);
            }

            @Override
            public Observation observe(State view, int seat) {
                return super.observe(behindTheView.get(), seat);
            }
        });
    }

    @Test
    void anObservationThatChangesItsShape() {
        assertBreaks("An observation keeps its shape", new Doubloons() {
            @Override
            public Observation observe(State view, int seat) {
                Sheet sheet = Sheet.blank();
                sheet.rows("turns", 1 + view.toAct(), row -> row);
                return sheet.observation();
            }
        });
    }

    @Test
    void anOpeningThatDiffersEachTime() {
        var own = new AtomicInteger();
        assertBreaks("A save's log replays", new Doubloons() {
            @Override
            public State begin(State setUp, Umpire umpire) {
                return setUp.withPurse(0, own.incrementAndGet() % 3 + 1).withPurse(1, 1);
            }
        });
    }

    @Test
    void aRuleThatPeeksAtFacesWhichItSaysReadAlike() {
        assertBreaks("Odds contain what happened", new Doubloons() {
            @Override
            protected int throwFor(int seat, Dice dice) {
                return dice.faces(Roll.d6("pile").atLeast(1)).sum();
            }
        });
    }

    @Test
    void oddsThatAreAlwaysOverBudget() {
        assertBreaks("Odds are seldom over budget", new Doubloons() {
            @Override
            protected int throwFor(int seat, Dice dice) {
                return dice.roll(Roll.dice(12, 6, "pile").eachFace()).get(0);
            }
        });
    }

    @Test
    void aGameThatNeverEnds() {
        Doubloons endless = new Doubloons() {
            @Override
            protected int throwFor(int seat, Dice dice) {
                return 0;
            }
        };

        assertThatThrownBy(
                        () -> Contract.of(endless.setup()).closelyEvery(100_000).verify())
                .hasMessageStartingWith("Games end");
    }

    @Test
    void aSampleThatForgetsWhatTheSeatKnows() {
        assertBreaks("A state sampled from a view gives that view again", new Doubloons() {
            @Override
            public State sample(State view, int seat, Dice dice) {
                return super.sample(view.withPurse(seat, HIDDEN), seat, dice);
            }
        });
    }

    @Test
    void aMenuThatDependsOnASecret() {
        assertBreaks("A menu betrays no secret", new Doubloons() {
            @Override
            public Menu<Play> menu(State state) {
                return state.purses().get(1 - state.toAct()) == 3 ? Menu.of(Play.ROLL) : super.menu(state);
            }
        });
    }

    @Test
    void aDefaultThatIsIllegal() {
        assertBreaks("The default for a timeout is legal", new Doubloons() {
            @Override
            public Play onTimeout(State view) {
                return Play.BANK;
            }
        });
    }

    @Test
    void anInvariantOfTheGamesOwnNamesTheSeedAndDecision() {
        var contract = Contract.of(new Doubloons().setup())
                .always("Piles stay empty", state -> state.piles().get(0) == 0);

        assertThatThrownBy(contract::verify).hasMessageMatching("Piles stay empty \\(seed -?\\d+, decision 1\\)");
    }

    @Test
    void aPlaythroughNamesTheFirstLineThatChanged(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("game.txt"), "0: bank\n");

        assertThatThrownBy(() -> Playthrough.verify(new Doubloons().setup(), 1, file))
                .hasMessageContaining("line 1 has 0: bank, but now 0: roll");
    }
}
