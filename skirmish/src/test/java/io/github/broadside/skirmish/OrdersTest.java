package io.github.broadside.skirmish;

import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OrdersTest {
    private static void assertSays(SkirmishAction order, String typed) {
        assertThat(order).isEqualTo(Skirmish.GAME.parse(typed));
    }

    @Test
    void anOrderInJavaIsTheOneThatAPlayerTypes() {
        Orders ned = Skirmish.figure("Ned");

        assertSays(ned.move(), "move Ned");
        assertSays(ned.move("Sam"), "move Ned, Sam");
        assertSays(ned.march(), "march Ned");
        assertSays(ned.lead(Site.CAVE), "lead Ned to cave");
        assertSays(ned.walk(at(1, 2), at(3, 4)), "walk Ned 1,2 3,4");
        assertSays(ned.shoot("Bob"), "shoot Bob with Ned");
        assertSays(ned.attack("Bob", "Sam"), "attack Bob with Ned, Sam");
        assertSays(ned.reveal(), "reveal Ned");
        assertSays(ned.dig(), "dig with Ned");
        assertSays(ned.takeChest(), "take chest with Ned");
        assertSays(Skirmish.go(at(5, 6)), "go 5,6");
        assertSays(Skirmish.pass(), "pass");
        assertSays(Skirmish.endTurn(), "end");
    }
}
