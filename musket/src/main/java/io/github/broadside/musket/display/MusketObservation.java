package io.github.broadside.musket.display;

import io.github.broadside.core.form.Viewpoint;
import io.github.broadside.core.learn.Observation;
import io.github.broadside.core.learn.Sheet;
import io.github.broadside.musket.Feature;
import io.github.broadside.musket.Terrain;
import io.github.broadside.musket.Troop;
import io.github.broadside.musket.forms.MusketViewpoint;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Soldier;
import io.github.broadside.musket.state.Turn;
import org.jspecify.annotations.Nullable;

/** The field as a learner sees it. */
public final class MusketObservation {
    /** A figure, with the enemy who is nearest to him. */
    private record Row(int id, Soldier soldier, @Nullable Soldier foe) {}

    private MusketObservation() {}

    public static Observation of(MusketPosition field, int seat) {
        Viewpoint viewpoint = MusketViewpoint.of(field, seat);
        Sheet sheet = Sheet.of(field.table(), viewpoint);
        sheet.one("globals", field.turn())
                .flag("own turn", turn -> turn.seat() == seat)
                .flag("goes first", turn -> turn.firstSeat() == seat)
                .share("round", field.rules().roundCap(), Turn::round)
                .amount("own casualties", 4, any -> field.casualties(seat))
                .amount("enemy casualties", 4, any -> field.casualties(1 - seat))
                .flag("own loss this turn", turn -> turn.bloodied().contains(seat))
                .flag("enemy loss this turn", turn -> turn.bloodied().contains(1 - seat));
        sheet.<Row>rows("figures", field.ranks().size(), row -> living(field, viewpoint.pieceIn(row)))
                .flag("own", row -> row.soldier.seat() == seat)
                .place("at", row -> row.soldier.at())
                .share("move", Troop.MOUNTED.move(), row -> row.soldier.troop().move())
                .flag("loaded", row -> row.soldier.loaded())
                .flag("down", row -> row.soldier.down())
                .flag("yet to act", row -> field.turn().waiting().contains(row.id))
                .way(
                        "nearest enemy",
                        Troop.FOOT.move(),
                        row -> row.soldier.at(),
                        row -> row.foe == null ? null : row.foe.at())
                .flag("in contact", row -> row.foe != null && row.foe.touches(row.soldier.at()));
        sheet.<Feature>ground("terrain", field.terrain(), Feature::shape)
                .oneOf("is", Terrain.values(), Feature::terrain);
        return sheet.observation();
    }

    private static @Nullable Row living(MusketPosition field, int id) {
        Soldier soldier = field.soldier(id);
        return soldier.dead() ? null : new Row(id, soldier, field.ranks().nearestEnemy(soldier));
    }
}
