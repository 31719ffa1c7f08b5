package io.github.broadside.skirmish.forms;

import static io.github.broadside.skirmish.forms.Candidates.addingTo;
import static io.github.broadside.skirmish.forms.Candidates.among;
import static io.github.broadside.skirmish.forms.Slots.CANNON;
import static io.github.broadside.skirmish.forms.Slots.CHARGE;
import static io.github.broadside.skirmish.forms.Slots.COMPANION;
import static io.github.broadside.skirmish.forms.Slots.FIGURE;
import static io.github.broadside.skirmish.forms.Slots.PLACE;
import static io.github.broadside.skirmish.forms.Slots.SEAT;
import static io.github.broadside.skirmish.forms.Slots.SITE;
import static io.github.broadside.skirmish.forms.Slots.TARGET;

import io.github.broadside.core.form.Filled;
import io.github.broadside.core.form.Forms;
import io.github.broadside.core.form.Slot;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Allot;
import io.github.broadside.skirmish.SkirmishAction.Approach;
import io.github.broadside.skirmish.SkirmishAction.Attack;
import io.github.broadside.skirmish.SkirmishAction.Board;
import io.github.broadside.skirmish.SkirmishAction.Dig;
import io.github.broadside.skirmish.SkirmishAction.EndTurn;
import io.github.broadside.skirmish.SkirmishAction.Fire;
import io.github.broadside.skirmish.SkirmishAction.Go;
import io.github.broadside.skirmish.SkirmishAction.GoFirst;
import io.github.broadside.skirmish.SkirmishAction.Guard;
import io.github.broadside.skirmish.SkirmishAction.Heave;
import io.github.broadside.skirmish.SkirmishAction.Insist;
import io.github.broadside.skirmish.SkirmishAction.Load;
import io.github.broadside.skirmish.SkirmishAction.March;
import io.github.broadside.skirmish.SkirmishAction.Move;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.SkirmishAction.Promote;
import io.github.broadside.skirmish.SkirmishAction.Reveal;
import io.github.broadside.skirmish.SkirmishAction.Row;
import io.github.broadside.skirmish.SkirmishAction.Scatter;
import io.github.broadside.skirmish.SkirmishAction.Send;
import io.github.broadside.skirmish.SkirmishAction.Shoot;
import io.github.broadside.skirmish.SkirmishAction.Show;
import io.github.broadside.skirmish.SkirmishAction.Stand;
import io.github.broadside.skirmish.SkirmishAction.TakeChest;
import io.github.broadside.skirmish.SkirmishAction.TakeMap;
import io.github.broadside.skirmish.SkirmishAction.Visit;
import io.github.broadside.skirmish.SkirmishAction.Walk;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.state.Clock.Phase;
import io.github.broadside.skirmish.state.Question;
import io.github.broadside.skirmish.state.Question.Fray;
import io.github.broadside.skirmish.state.Question.Moving;
import io.github.broadside.skirmish.state.Question.Posting;
import io.github.broadside.skirmish.state.Question.TellingOff;
import io.github.broadside.skirmish.state.Question.Turn;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.Predicate;

/** How each action is said: {@code shoot Bob with Ned}. A dialogue asks first for the figure who acts. */
public final class SkirmishForms {

    private static final Slot<SkirmishState, String> UNMOVED = FIGURE.trying(among(Candidates::underOrders));
    private static final Slot<SkirmishState, String> ATTACKER = FIGURE.trying(among(Candidates::captainsMen));
    private static final Slot<SkirmishState, String> GUNNER = FIGURE.trying(among(Candidates::gunners));
    private static final Slot<SkirmishState, String> CANNON_AT_HAND = CANNON.trying(among(Candidates::cannonAtHand));
    private static final Slot<SkirmishState, String> RECRUIT = COMPANION.offering(among(Candidates::recruits));

    public static final Forms<SkirmishState, SkirmishAction> ALL =
            CardForms.after(treasure(fighting(destinations(LeadForms.after(rolls(orders(replies())))))));

    private SkirmishForms() {}

    private static Forms<SkirmishState, SkirmishAction> replies() {
        return Forms.<SkirmishState, SkirmishAction>asking(SkirmishState::question)
                .seenFrom(SkirmishViewpoint::of)
                .whileActing(SkirmishForms::mover)
                .form(Pass.class, in -> new Pass(), form -> form.verb("pass").onlyFromTheMenu())
                .form(
                        EndTurn.class,
                        in -> new EndTurn(),
                        form -> form.cue("End the turn", "end", "end-turn")
                                .ignoring("turn")
                                .onlyFromTheMenu())
                .form(
                        GoFirst.class,
                        in -> new GoFirst(),
                        form -> form.cue("Go first", "first").onlyFromTheMenu())
                .form(
                        Scatter.class,
                        in -> new Scatter(),
                        form -> form.cue("All of yours run from the barrel", "scatter")
                                .onlyFromTheMenu())
                .form(
                        Stand.class,
                        in -> new Stand(),
                        form -> form.cue("None of yours runs", "stand").onlyFromTheMenu())
                .form(
                        Show.class,
                        in -> new Show(),
                        form -> form.cue("Show everyone", "show").onlyFromTheMenu())
                .form(
                        Insist.class,
                        in -> new Insist(),
                        form -> form.cue("Insist on a bout", "insist").onlyFromTheMenu());
    }

    /** The menu has every pirate who can be revealed or promoted. */
    private static Forms<SkirmishState, SkirmishAction> orders(Forms<SkirmishState, SkirmishAction> forms) {
        return forms.form(
                        Reveal.class,
                        in -> new Reveal(in.get(FIGURE)),
                        form -> form.cue("Reveal that he is yours", "reveal")
                                .by(FIGURE, Reveal::figure)
                                .onlyFromTheMenu())
                .form(
                        Promote.class,
                        in -> new Promote(in.get(FIGURE)),
                        form -> form.cue("Make him your Important Pirate", "promote")
                                .by(FIGURE, Promote::figure)
                                .onlyFromTheMenu())
                .form(
                        Guard.class,
                        in -> new Guard(in.all(COMPANION)),
                        form -> form.cue("Post the guards", "guard")
                                .some(RECRUIT.asking("Who guards the ship?"), Guard::figures, ",")
                                .when(asking(Posting.class)))
                .form(
                        Send.class,
                        in -> new Send(in.all(COMPANION), in.get(SEAT)),
                        form -> form.cue("Send a party", "send")
                                .some(RECRUIT.asking("Who goes with this party?"), Send::figures, ",", "under")
                                .cue("Nobody else: choose the seat that moves them", "under")
                                .then(SEAT.trying(among(Candidates::seats)), Send::seat)
                                .when(asking(TellingOff.class)))
                .form(
                        Allot.class,
                        in -> new Allot(in.get(SEAT)),
                        form -> form.cue("Let another seat move the Treasure Party", "allot")
                                .ignoring("to")
                                .then(SEAT, Allot::seat)
                                .onlyFromTheMenu());
    }

    private static Forms<SkirmishState, SkirmishAction> rolls(Forms<SkirmishState, SkirmishAction> forms) {
        Function<Filled, Move> move = in -> new Move(in.all(FIGURE, COMPANION));
        Function<Filled, Row> row = in -> new Row(in.get(PLACE), in.all(COMPANION));
        var company = COMPANION.asking("Who shares his roll?").trying(addingTo(move, Candidates::company));
        var course = PLACE.trying(among(Candidates::courses)).free(among(Candidates::sea));
        var rower = COMPANION.asking("Who rows, if not all who can?").trying(addingTo(row, Candidates::oarsmen));
        return forms.form(
                        Move.class,
                        move,
                        form -> form.cue("Roll to move", "move")
                                .byAll(UNMOVED, company, Move::figures, ",")
                                .showing(among(Guides::move))
                                .when(upTo(Phase.MOVE)))
                .form(
                        March.class,
                        in -> new March(in.get(FIGURE)),
                        form -> form.cue("Roll to move with all his party or group", "march")
                                .by(UNMOVED, March::figure)
                                .showing(among(Guides::move))
                                .when(upTo(Phase.MOVE)))
                .form(
                        Row.class,
                        row,
                        form -> form.cue("Row the boat", "row")
                                .then(course, Row::place)
                                .maybe(
                                        order -> Option.when(order.rowers().nonEmpty(), order),
                                        with -> with.word("with").some(rower, Row::rowers, ","))
                                .showing(among(Guides::row))
                                .when(upTo(Phase.MOVE).and(Candidates::hasOarsmen)));
    }

    private static Forms<SkirmishState, SkirmishAction> destinations(Forms<SkirmishState, SkirmishAction> forms) {
        var goal = PLACE.trying(among(Candidates::halfTheRoll)).free(among(Candidates::roll));
        var leg = PLACE.trying(among(Candidates::legs)).free(among(now -> Option.narrow(now.restOfTheWalk())));
        var walker = FIGURE.offering(among(Candidates::walkers));
        var other = TARGET.asking("Toward whom?").trying(among(Candidates::others));
        return forms.form(
                        Go.class,
                        in -> new Go(in.get(PLACE)),
                        form -> form.cue("Go toward a place", "go")
                                .ignoring("to")
                                .then(goal, Go::place)
                                .when(asking(Moving.class)))
                .form(
                        Visit.class,
                        Slots::visit,
                        form -> form.cue("Go toward a place", "go")
                                .word("to")
                                .then(SITE, visit -> Kinds.of(visit.site()))
                                .when(asking(Moving.class)))
                .form(
                        Approach.class,
                        in -> new Approach(in.get(TARGET)),
                        form -> form.cue("Go toward a figure", "approach")
                                .then(other, Approach::figure)
                                .when(asking(Moving.class)))
                .form(
                        Walk.class,
                        in -> new Walk(in.get(FIGURE), in.all(PLACE)),
                        form -> form.cue("Walk an exact path", "walk")
                                .by(walker, Walk::figure)
                                .some(leg, Walk::path, "")
                                .when(asking(Moving.class)))
                .form(
                        Board.class,
                        in -> new Board(),
                        form -> form.cue("Get into the boat", "board").onlyFromTheMenu());
    }

    private static Forms<SkirmishState, SkirmishAction> fighting(Forms<SkirmishState, SkirmishAction> forms) {
        Function<Filled, Attack> attack = in -> new Attack(in.get(TARGET), in.all(FIGURE, COMPANION));
        Function<Filled, Load> load = in -> new Load(in.get(CANNON), in.get(CHARGE), in.all(FIGURE, COMPANION));
        var inRange = TARGET.trying(among(Candidates::foesInRange));
        var inReach = TARGET.asking("Whom does he attack?").trying(among(Candidates::foesInReach));
        var anyFoe = TARGET.trying(among(Candidates::foes));
        var gang = COMPANION.asking("Who joins in?").trying(addingTo(attack, Candidates::gang));
        var crew = COMPANION.asking("Who helps?").trying(addingTo(load, Candidates::gunCrew));
        return forms.form(
                        Shoot.class,
                        in -> new Shoot(in.get(TARGET), in.get(FIGURE)),
                        form -> form.verb("shoot")
                                .then(inRange, Shoot::target)
                                .word("with")
                                .by(ATTACKER, Shoot::firer)
                                .showing(among(Guides::shot))
                                .whenDoneBy(Candidates::isLoaded)
                                .when(upTo(Phase.SHOOT))
                                .chance(Chances::toHurt))
                .form(
                        Attack.class,
                        attack,
                        form -> form.verb("attack")
                                .then(inReach, Attack::target)
                                .word("with")
                                .byAll(ATTACKER, gang, Attack::attackers, ",")
                                .showing(among(Guides::reach))
                                .when(upTo(Phase.FIGHT).or(asking(Fray.class)))
                                .chance(Chances::toHurt))
                .form(
                        Fire.class,
                        in -> new Fire(in.get(CANNON), in.get(TARGET), in.get(FIGURE)),
                        form -> form.cue("Fire a cannon", "fire")
                                .then(CANNON_AT_HAND, Fire::cannon)
                                .word("at")
                                .then(anyFoe, Fire::target)
                                .word("with")
                                .by(GUNNER, Fire::gunner)
                                .showing(among(Guides::cannon))
                                .when(upTo(Phase.SHOOT)))
                .form(
                        Load.class,
                        load,
                        form -> form.cue("Load a cannon", "load")
                                .then(CANNON_AT_HAND, Load::cannon)
                                .then(CHARGE, Load::charge)
                                .word("with")
                                .byAll(GUNNER, crew, Load::crew, ",")
                                .when(asking(Turn.class)))
                .form(
                        Heave.class,
                        in -> new Heave(in.get(TARGET), in.get(FIGURE)),
                        form -> form.cue("Heave a drunk overboard", "heave")
                                .then(inReach.asking("Which drunk?"), Heave::drunk)
                                .word("with")
                                .by(FIGURE.trying(among(Candidates::hands)), Heave::figure)
                                .when(upTo(Phase.FIGHT).and(Candidates::hasDrunks)));
    }

    /** The menu has everyone who can take the chest or the map, but only one digger at each site. */
    private static Forms<SkirmishState, SkirmishAction> treasure(Forms<SkirmishState, SkirmishAction> forms) {

        return forms.form(
                        Dig.class,
                        in -> new Dig(in.get(FIGURE)),
                        form -> form.verb("dig")
                                .word("with")
                                .by(FIGURE.trying(among(Candidates::diggers)), Dig::figure)
                                .chance(Chances::toFind)
                                .when(asking(Turn.class)))
                .form(
                        TakeChest.class,
                        in -> new TakeChest(in.get(FIGURE)),
                        form -> form.cue("Take the chest", "take chest")
                                .word("with")
                                .by(FIGURE, TakeChest::figure)
                                .onlyFromTheMenu())
                .form(
                        TakeMap.class,
                        in -> new TakeMap(in.get(FIGURE)),
                        form -> form.cue("Take the map", "take map")
                                .word("with")
                                .by(FIGURE, TakeMap::figure)
                                .onlyFromTheMenu());
    }

    private static Predicate<SkirmishState> asking(Class<? extends Question> question) {
        return state -> question.isInstance(SkirmishPosition.of(state).asked());
    }

    /** In a seat's turn, until it has gone past a phase. */
    static Predicate<SkirmishState> upTo(Phase phase) {
        return view -> {
            SkirmishPosition state = SkirmishPosition.of(view);
            return state.asked() instanceof Turn && !state.clock().phase().isAfter(phase);
        };
    }

    private static String mover(SkirmishState view) {
        SkirmishPosition state = SkirmishPosition.of(view);
        return state.asked() instanceof Moving move ? move.first(state).name() : "";
    }
}
