package io.github.broadside.bloodbowl.display;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.core.picture.Badge;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.core.table.Point;
import io.github.broadside.dice.Dice;
import org.junit.jupiter.api.Test;

class BloodBowlPictureTest {
    private static final Picture PICTURE = BloodBowl.game()
            .position("home: score 2, rerolls 3; H1 at 10,2: ball; A1 at 11,0; A2 at 12,8: stunned")
            .start(Dice.seeded(1))
            .picture();

    private static Mark.Piece piece(String id) {
        return PICTURE.marks()
                .filter(Mark.Piece.class::isInstance)
                .map(Mark.Piece.class::cast)
                .find(piece -> piece.id().equals(id))
                .get();
    }

    @Test
    void everyoneIsOnHisSquareWithHisState() {
        assertThat(piece("H1").body().centre()).isEqualTo(Point.at(10.5, 14.5));
        assertThat(piece("ball").body().centre().distanceTo(Point.at(10.5, 14.5)))
                .isLessThan(0.5);
        assertThat(piece("A1").badges().map(Badge::meaning)).containsExactly("overboard");
        assertThat(piece("A2").badges().map(Badge::meaning)).containsExactly("stunned");
        assertThat(piece("A2").seat()).isEqualTo(1);
    }

    @Test
    void theScoreAndTheTurnAreWrittenRoundIt() {
        assertThat(PICTURE.svg()).contains(" 2 - 0 ", "First half, turn 1");
    }
}
