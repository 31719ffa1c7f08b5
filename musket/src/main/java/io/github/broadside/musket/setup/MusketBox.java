package io.github.broadside.musket.setup;

import static io.github.broadside.musket.MusketParts.BLOW;
import static io.github.broadside.musket.MusketParts.COURAGE;
import static io.github.broadside.musket.MusketParts.EFFECT;
import static io.github.broadside.musket.MusketParts.MELEE;
import static io.github.broadside.musket.MusketParts.MORALE;
import static io.github.broadside.musket.MusketParts.RALLY;
import static io.github.broadside.musket.MusketParts.RANGE;
import static io.github.broadside.musket.MusketParts.SHOT;
import static io.github.broadside.musket.MusketParts.TO_HIT;

import io.github.broadside.core.NameIndex;
import io.github.broadside.core.box.Arguments;
import io.github.broadside.core.box.NamedResolver;
import io.github.broadside.core.box.PackedBox;
import io.github.broadside.core.box.ScenarioFile;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Unit;
import io.github.broadside.dice.Resolver;
import io.github.broadside.musket.Bout;
import io.github.broadside.musket.Cover;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.MusketRules;
import io.github.broadside.musket.MusketSetup;
import io.github.broadside.musket.MusketState;
import io.github.broadside.musket.Troop;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The musket game by name, for the command line, saves and the engine protocol. */
public final class MusketBox extends PackedBox<MusketState, MusketAction> {

    private static final MusketRules STANDARD = MusketRules.standard();

    public MusketBox() {
        super(
                Musket.GAME,
                "Deathshot, a musket skirmish by Deathzap",
                STANDARD,
                Vector.of(Scenario.values()).map(Kinds::of));
    }

    @Override
    public MusketSetup setUp(String scenario) {
        return Musket.game().scenario(scenario);
    }

    @Override
    public MusketSetup read(ScenarioFile file) {
        return MusketScenarioFile.read(file);
    }

    @Override
    public Seq<NamedResolver> resolvers() {
        return Vector.of(
                NamedResolver.of("musket.shot", "One musket shot.", MusketBox::shot)
                        .needing("distance", "centimetres between the bases, up to 100")
                        .taking("cover", "open | soft | hard", "open")
                        .taking("effect-table", "d6 | d10", "d6")
                        .following(STANDARD, SHOT, TO_HIT, EFFECT, RANGE),
                NamedResolver.of("musket.melee", "One bout of melee.", MusketBox::melee)
                        .taking("attacker", "foot | mounted", "foot")
                        .taking("defender", "foot | mounted", "foot")
                        .taking("defender-down", "true | false", "false")
                        .following(STANDARD, MELEE, BLOW),
                NamedResolver.of("musket.morale", "A side's morale test.", MusketBox::morale)
                        .needing("in-play", "figures still in play")
                        .needing("casualties", "figures lost so far")
                        .following(STANDARD, MORALE, COURAGE),
                NamedResolver.of(
                                "musket.rally",
                                "A figure tries to stand.",
                                arguments -> Musket.rally()
                                        .under(arguments.rules(STANDARD))
                                        .map(Kinds::of))
                        .following(STANDARD, RALLY));
    }

    private static Resolver<String> shot(Arguments arguments) {
        return Musket.shot()
                .under(arguments.rules(STANDARD))
                .at(arguments.length("distance", Unit.CENTIMETRES))
                .against(arguments.choice("cover", Cover.class))
                .map(Kinds::of);
    }

    private static Resolver<String> melee(Arguments arguments) {
        Bout bout = Musket.melee()
                .under(arguments.rules(STANDARD))
                .attacker(arguments.choice("attacker", Troop.class))
                .defender(arguments.choice("defender", Troop.class));
        return (arguments.flag("defender-down") ? bout.defenderDown() : bout).map(Kinds::of);
    }

    private static Resolver<String> morale(Arguments arguments) {
        int inPlay = arguments.integer("in-play", 0, NameIndex.MAX_PIECES);
        int casualties = arguments.integer("casualties", 0, NameIndex.MAX_PIECES);
        return Musket.morale(inPlay, casualties)
                .under(arguments.rules(STANDARD))
                .map(Kinds::of);
    }
}
