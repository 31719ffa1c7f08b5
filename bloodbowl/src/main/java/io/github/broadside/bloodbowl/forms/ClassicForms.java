package io.github.broadside.bloodbowl.forms;

import static io.github.broadside.bloodbowl.forms.Slots.PLAYER;
import static io.github.broadside.bloodbowl.forms.Slots.POSITION;
import static io.github.broadside.bloodbowl.forms.Slots.SKILL;
import static io.github.broadside.bloodbowl.forms.Slots.SQUARE;
import static io.github.broadside.bloodbowl.forms.Slots.SWASHBUCKLER;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.CastFireball;
import io.github.broadside.bloodbowl.BloodBowlAction.CastLightning;
import io.github.broadside.bloodbowl.BloodBowlAction.HireMercenary;
import io.github.broadside.bloodbowl.BloodBowlAction.HireStar;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.core.form.Forms;
import io.github.broadside.core.form.Slot;

/** How the actions are said that only the rulebook's inducements allow: {@code hire mercenary Blitzer}, {@code fireball 12,8}. */
final class ClassicForms {
    private ClassicForms() {}

    static Forms<BloodBowlState, BloodBowlAction> addedTo(
            Forms<BloodBowlState, BloodBowlAction> forms,
            Slot<BloodBowlState, Square> anySquare,
            Slot<BloodBowlState, String> anyone) {
        var extraSkill = SKILL.asking("With which extra skill?")
                .trying((state, in) -> Skills.all().map(Skill::id));
        return forms.form(
                        HireMercenary.class,
                        in -> new HireMercenary(in.get(POSITION), in.find(SKILL)),
                        form -> form.cue("Hire a mercenary", "hire mercenary")
                                .then(POSITION, HireMercenary::position)
                                .maybe(
                                        HireMercenary::skill,
                                        skill -> skill.word("with").then(extraSkill, id -> id)))
                .form(
                        HireStar.class,
                        in -> new HireStar(in.get(SWASHBUCKLER)),
                        form -> form.cue("Hire a star player", "hire star")
                                .then(SWASHBUCKLER.asking("Which star player?"), HireStar::name))
                .form(
                        CastFireball.class,
                        in -> new CastFireball(in.get(SQUARE)),
                        form -> form.cue("Cast a fireball", "fireball")
                                .then(anySquare, CastFireball::square)
                                .showing((state, in) -> Guides.blast(in))
                                .when(Candidates.mayFire(Contraband.WIZARD)))
                .form(
                        CastLightning.class,
                        in -> new CastLightning(in.get(PLAYER)),
                        form -> form.cue("Cast lightning", "lightning")
                                .then(anyone, CastLightning::target)
                                .when(Candidates.mayFire(Contraband.WIZARD)));
    }
}
