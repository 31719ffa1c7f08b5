package io.github.broadside.bloodbowl.forms;

import static io.github.broadside.bloodbowl.forms.Slots.ACTOR;
import static io.github.broadside.bloodbowl.forms.Slots.AMOUNT;
import static io.github.broadside.bloodbowl.forms.Slots.CONTRABAND;
import static io.github.broadside.bloodbowl.forms.Slots.PLAYER;
import static io.github.broadside.bloodbowl.forms.Slots.POSITION;
import static io.github.broadside.bloodbowl.forms.Slots.SKILL;
import static io.github.broadside.bloodbowl.forms.Slots.SQUARE;
import static io.github.broadside.bloodbowl.forms.Slots.SWASHBUCKLER;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BlockFace;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Accept;
import io.github.broadside.bloodbowl.BloodBowlAction.BlockPlayer;
import io.github.broadside.bloodbowl.BloodBowlAction.BlockTwo;
import io.github.broadside.bloodbowl.BloodBowlAction.Buy;
import io.github.broadside.bloodbowl.BloodBowlAction.CallToss;
import io.github.broadside.bloodbowl.BloodBowlAction.Convert;
import io.github.broadside.bloodbowl.BloodBowlAction.Declare;
import io.github.broadside.bloodbowl.BloodBowlAction.Decline;
import io.github.broadside.bloodbowl.BloodBowlAction.EndAction;
import io.github.broadside.bloodbowl.BloodBowlAction.EndTurn;
import io.github.broadside.bloodbowl.BloodBowlAction.FireCannon;
import io.github.broadside.bloodbowl.BloodBowlAction.FoulPlayer;
import io.github.broadside.bloodbowl.BloodBowlAction.GazeAt;
import io.github.broadside.bloodbowl.BloodBowlAction.HailMaryTo;
import io.github.broadside.bloodbowl.BloodBowlAction.HandTo;
import io.github.broadside.bloodbowl.BloodBowlAction.HireFreebooter;
import io.github.broadside.bloodbowl.BloodBowlAction.HireSwashbuckler;
import io.github.broadside.bloodbowl.BloodBowlAction.Hurl;
import io.github.broadside.bloodbowl.BloodBowlAction.LeapTo;
import io.github.broadside.bloodbowl.BloodBowlAction.LineUp;
import io.github.broadside.bloodbowl.BloodBowlAction.PickDie;
import io.github.broadside.bloodbowl.BloodBowlAction.PickPlayer;
import io.github.broadside.bloodbowl.BloodBowlAction.PickSquare;
import io.github.broadside.bloodbowl.BloodBowlAction.ReRoll;
import io.github.broadside.bloodbowl.BloodBowlAction.ReachForBall;
import io.github.broadside.bloodbowl.BloodBowlAction.RunAlong;
import io.github.broadside.bloodbowl.BloodBowlAction.RunTo;
import io.github.broadside.bloodbowl.BloodBowlAction.SetUp;
import io.github.broadside.bloodbowl.BloodBowlAction.Shift;
import io.github.broadside.bloodbowl.BloodBowlAction.Snipe;
import io.github.broadside.bloodbowl.BloodBowlAction.StepTo;
import io.github.broadside.bloodbowl.BloodBowlAction.Swing;
import io.github.broadside.bloodbowl.BloodBowlAction.ThrowTo;
import io.github.broadside.bloodbowl.BloodBowlAction.Waive;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.Formation;
import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.Placement;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.Run;
import io.github.broadside.bloodbowl.rules.blocking.MultipleBlock;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Throwing.Style;
import io.github.broadside.core.form.Form;
import io.github.broadside.core.form.Forms;
import io.github.broadside.core.form.Indices;
import io.github.broadside.core.form.Slot;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Predicate;

/** How each action is said: {@code H7 blitz}, {@code run 17,8}, {@code block A3}, {@code reroll team}. */
public final class BloodBowlForms {
    private static final Slot<BloodBowlState, Square> ANY_SQUARE =
            SQUARE.trying((state, in) -> Candidates.EVERY_SQUARE);
    private static final Slot<BloodBowlState, String> OWN_PLAYER =
            PLAYER.trying((state, in) -> Candidates.ownPlayers(state).map(Player::name));
    private static final Slot<BloodBowlState, Square> TARGET =
            ANY_SQUARE.asking("At which square?").labelled(Labels::target);
    private static final Slot<BloodBowlState, String> ANYONE =
            PLAYER.asking("At whom?").trying((state, in) -> state.players().map(Player::name));
    private static final Slot<BloodBowlState, String> DEFENDER =
            PLAYER.asking("Block whom?").labelled((state, name) -> Labels.defender(state, name, 0));
    private static final Slot<BloodBowlState, Formation> FORMATION = Slot.oneOf("Which formation?", Formation.class);
    private static final Slot<BloodBowlState, Direction> DIRECTION = Slot.<BloodBowlState, Direction>oneOf(
                    "Which way?", Direction.class)
            .numberedBy(Indices.<BloodBowlState, Direction>headings(
                    Direction.all().size(), way -> Point.at(0, 0).directionTo(Point.at(way.dx(), -way.dy()))));
    private static final Slot<BloodBowlState, BlockFace> DIE = Slot.oneOf("Which die counts?", BlockFace.class);

    public static final Forms<BloodBowlState, BloodBowlAction> ALL = answers(attacks(
            moves(declarations(beforeTheKick(Forms.<BloodBowlState, BloodBowlAction>asking(BloodBowlForms::question)
                    .seenFrom((state, seat) -> BloodBowlViewpoint.of(seat))
                    .whileActing(state -> state.prompt().get().player()))))));

    private BloodBowlForms() {}

    /** Block dice are not in the picture, so the offer to roll them again says what they show. */
    private static String question(BloodBowlState state) {
        Prompt prompt = state.prompt().get();
        boolean ofDice = prompt.topic() == Topic.RE_ROLL && prompt.subject().equals(Kinds.of(RollKind.BLOCK));
        String faces = state.blockDice().map(face -> Phrases.plain(face)).mkString(", ");
        return ofDice ? "Thrown: " + faces + ". " + prompt.sentence() : prompt.sentence();
    }

    private static Forms<BloodBowlState, BloodBowlAction> beforeTheKick(Forms<BloodBowlState, BloodBowlAction> forms) {
        var nextPlayer = PLAYER.asking("Who is set up next?")
                .labelled(Labels::reserve)
                .offering((state, in) -> Candidates.nextToSetUp(state, in.all(PLAYER), in.all(SQUARE)));
        var hisSquare = SQUARE.asking(in -> "Where does " + in.get(PLAYER) + " stand?")
                .offering((state, in) -> Candidates.squaresToSetUpOn(state, in.all(PLAYER), in.all(SQUARE)));
        var extraSkill = SKILL.asking("With which extra skill?")
                .trying((state, in) -> Skills.all().map(Skill::id));
        return forms.form(
                        Convert.class,
                        in -> new Convert(in.get(AMOUNT)),
                        form -> form.impliedVerb("convert")
                                .then(AMOUNT, Convert::amount)
                                .when(Candidates.asking(Topic.CONVERT_BOOTY)))
                .form(
                        Buy.class,
                        in -> new Buy(in.get(CONTRABAND)),
                        form -> form.verb("buy")
                                .then(CONTRABAND, Buy::contraband)
                                .when(Candidates.asking(Topic.BUY_CONTRABAND)))
                .form(
                        HireFreebooter.class,
                        in -> new HireFreebooter(in.get(POSITION), in.find(SKILL)),
                        form -> form.cue("Hire a Freebooter", "hire freebooter")
                                .then(POSITION, HireFreebooter::position)
                                .maybe(
                                        HireFreebooter::skill,
                                        skill -> skill.word("with").then(extraSkill, id -> id)))
                .form(
                        HireSwashbuckler.class,
                        in -> new HireSwashbuckler(in.get(SWASHBUCKLER)),
                        form -> form.cue("Hire a Swashbuckler", "hire swashbuckler")
                                .then(SWASHBUCKLER, HireSwashbuckler::name))
                .form(
                        CallToss.class,
                        in -> new CallToss(true),
                        form -> form.cue("We kick", "kick")
                                .onlyFor(CallToss::kick)
                                .onlyFromTheMenu())
                .form(
                        CallToss.class,
                        in -> new CallToss(false),
                        form -> form.cue("We receive", "receive").onlyFromTheMenu())
                .form(
                        LineUp.class,
                        in -> new LineUp(in.get(FORMATION)),
                        form -> form.cue("Use a formation", "formation")
                                .then(FORMATION, LineUp::formation)
                                .showing((state, in) -> Guides.formation(state, in.find(FORMATION)))
                                .when(Candidates.asking(Topic.SET_UP)))
                .form(
                        SetUp.class,
                        in -> new SetUp(in.all(PLAYER).zipWith(in.all(SQUARE), Placement::new)),
                        form -> form.cue("Set up player by player", "set up", "set")
                                .any(
                                        SetUp::placements,
                                        "",
                                        each -> each.then(nextPlayer, Placement::player)
                                                .then(hisSquare, Placement::square))
                                .showing(Guides::setUp)
                                .when(Candidates.asking(Topic.SET_UP)))
                .form(
                        Shift.class,
                        in -> new Shift(in.get(PLAYER), in.get(SQUARE)),
                        form -> form.impliedVerb("shift")
                                .by(PLAYER, Shift::player)
                                .then(SQUARE, Shift::square));
    }

    private static Forms<BloodBowlState, BloodBowlAction> declarations(Forms<BloodBowlState, BloodBowlAction> forms) {
        return Vector.of(ActionType.values())
                .foldLeft(
                        forms,
                        (soFar, type) -> soFar.form(
                                Declare.class,
                                in -> new Declare(in.get(ACTOR), type),
                                form -> form.by(ACTOR, Declare::player)
                                        .cue(Labels.action(type), Kinds.of(type))
                                        .onlyFor(declare -> declare.type() == type)
                                        .onlyFromTheMenu()));
    }

    private static Forms<BloodBowlState, BloodBowlAction> moves(Forms<BloodBowlState, BloodBowlAction> forms) {
        var destination = SQUARE.asking("Where to, by the safest route?")
                .offering((state, in) -> Run.destinations((BloodBowlPosition) state));
        return forms.form(
                        StepTo.class,
                        in -> new StepTo(in.get(SQUARE)),
                        form -> form.cue("Take one step", "step")
                                .then(SQUARE, StepTo::square)
                                .showing(Guides::path)
                                .chance((state, step) -> Candidates.chanceOfStep(state, step.square())))
                .form(
                        RunTo.class,
                        in -> new RunTo(in.get(SQUARE)),
                        form -> form.verb("run")
                                .then(destination, RunTo::square)
                                .showing(Guides::run)
                                .when(Candidates.asking(Topic.ACTION))
                                .upTo((state, in) -> (double) state.movementLeft(), "squares")
                                .chances(Candidates::chancesOfRuns))
                .form(
                        RunAlong.class,
                        in -> new RunAlong(in.all(SQUARE)),
                        form -> form.cue("Go square by square", "path")
                                .any(SQUARE, RunAlong::squares, "")
                                .onlyFromTheMenu()
                                .showing(Guides::path))
                .form(
                        LeapTo.class,
                        in -> new LeapTo(in.get(SQUARE)),
                        form -> form.verb("leap")
                                .then(ANY_SQUARE, LeapTo::square)
                                .showing(Guides::path)
                                .when(Candidates.actorHas(Skills.LEAP))
                                .chance(Candidates::chanceOfLeap))
                .form(
                        Swing.class,
                        in -> new Swing(in.get(DIRECTION)),
                        form -> form.verb("swing")
                                .then(DIRECTION, Swing::direction)
                                .when(Candidates.actorHas(Skills.BALL_AND_CHAIN)))
                .word(new ReachForBall(), "pick up", "pick");
    }

    private static Forms<BloodBowlState, BloodBowlAction> attacks(Forms<BloodBowlState, BloodBowlAction> forms) {
        Predicate<BloodBowlState> throwing = Candidates.asking(Topic.ACTION)
                .and(state -> state.action().exists(type -> type == ActionType.PASS || type == ActionType.BOMB));
        return forms.form(
                        BlockPlayer.class,
                        in -> new BlockPlayer(in.get(PLAYER)),
                        form -> form.cue("Throw the block", "block")
                                .then(DEFENDER, BlockPlayer::target)
                                .chance((state, block) -> Candidates.chanceOfFelling(state, block.target())))
                .form(
                        BlockTwo.class,
                        in -> new BlockTwo(in.all(PLAYER).head(), in.get(PLAYER)),
                        form -> form.cue("Throw the block", "block")
                                .then(DEFENDER, BlockTwo::first)
                                .word("and")
                                .then(
                                        PLAYER.asking("Whom as well, with Multiple Block? Each then has +2 strength.")
                                                .labelled((state, name) ->
                                                        Labels.defender(state, name, MultipleBlock.HANDICAP)),
                                        BlockTwo::second))
                .form(
                        FoulPlayer.class,
                        in -> new FoulPlayer(in.get(PLAYER)),
                        form -> form.verb("foul").then(PLAYER.asking("Foul whom?"), FoulPlayer::victim))
                .form(
                        GazeAt.class,
                        in -> new GazeAt(in.get(PLAYER)),
                        form -> form.cue("Hypnotic Gaze", "gaze")
                                .then(ANYONE, GazeAt::victim)
                                .when(Candidates.actorHas(Skills.HYPNOTIC_GAZE)))
                .form(
                        HandTo.class,
                        in -> new HandTo(in.get(PLAYER)),
                        form -> form.cue("Hand off", "hand-off")
                                .then(PLAYER.asking("To whom?"), HandTo::player)
                                .chance((state, hand) -> Candidates.chanceOfGiving(
                                        state, Option.some(state.player(hand.player())), Style.HAND_OFF)))
                .form(
                        ThrowTo.class,
                        in -> new ThrowTo(in.get(SQUARE)),
                        form -> form.verb("throw")
                                .then(TARGET, ThrowTo::square)
                                .showing((state, in) -> Guides.pass(state, in, PassRange.LONG_BOMB))
                                .when(throwing.and(Candidates::hasSomethingToThrow))
                                .chance((state, pass) ->
                                        Candidates.chanceOfGiving(state, state.playerAt(pass.square()), Style.PASS)))
                .form(
                        HailMaryTo.class,
                        in -> new HailMaryTo(in.get(SQUARE)),
                        form -> form.cue("Hail Mary Pass", "hail-mary")
                                .then(ANY_SQUARE, HailMaryTo::square)
                                .showing(Guides::line)
                                .when(throwing.or(Candidates.asking(Topic.SKILL_SQUARE))
                                        .and(Candidates.askedOfOneWith(Skills.HAIL_MARY_PASS))))
                .form(
                        Hurl.class,
                        in -> new Hurl(in.get(PLAYER), in.get(SQUARE)),
                        form -> form.cue("Throw a team-mate", "hurl")
                                .then(PLAYER.trying((state, in) -> Candidates.missiles(state)), Hurl::mate)
                                .then(TARGET, Hurl::square)
                                .showing((state, in) -> Guides.ranges(state, in, PassRange.SHORT))
                                .when(throwing.and(Candidates.actorHas(Skills.THROW_TEAM_MATE))))
                .form(
                        FireCannon.class,
                        in -> new FireCannon(in.get(SQUARE)),
                        form -> form.cue("Fire the Cannonball", "cannonball")
                                .then(ANY_SQUARE, FireCannon::square)
                                .showing((state, in) -> Guides.blast(in))
                                .when(Candidates.mayFire(Contraband.CANNONBALL)))
                .form(
                        Snipe.class,
                        in -> new Snipe(in.get(PLAYER)),
                        form -> form.cue("Call on the Sniper", "snipe")
                                .then(ANYONE, Snipe::target)
                                .when(Candidates.mayFire(Contraband.SNIPER)));
    }

    private static Forms<BloodBowlState, BloodBowlAction> answers(Forms<BloodBowlState, BloodBowlAction> forms) {
        return ClassicForms.addedTo(forms, ANY_SQUARE, ANYONE)
                .form(
                        ReRoll.class,
                        in -> new ReRoll(in.get(SKILL)),
                        form -> form.cue("Re-roll", "reroll").then(SKILL.asking("With which re-roll?"), ReRoll::source))
                .form(
                        PickDie.class,
                        in -> new PickDie(in.get(DIE)),
                        form -> form.impliedVerb("die")
                                .then(DIE, PickDie::face)
                                .when(Candidates.asking(Topic.BLOCK_DIE)))
                .form(
                        PickSquare.class,
                        in -> new PickSquare(in.get(SQUARE)),
                        form -> form.impliedVerb("square")
                                .then(SQUARE, PickSquare::square)
                                .showing(Guides::pick))
                .form(
                        PickPlayer.class,
                        in -> new PickPlayer(in.get(PLAYER)),
                        form -> form.impliedVerb("player").then(PLAYER.asking("Who?"), PickPlayer::player))
                .word(new Accept(), "yes")
                .word(new Decline(), "no")
                .form(
                        EndAction.class,
                        in -> new EndAction(),
                        form -> form.cue("End his action", "done").onlyFromTheMenu())
                .word(new EndTurn(), "end turn", "end")
                .form(
                        Waive.class,
                        in -> new Waive(in.get(PLAYER), in.get(SKILL), true),
                        form -> waiver(form.cue("Do without a skill", "waive").onlyFor(Waive::waived)))
                .form(
                        Waive.class,
                        in -> new Waive(in.get(PLAYER), in.get(SKILL), false),
                        form -> waiver(form.cue("Take a skill up again", "restore")));
    }

    /** It is legal at every decision, but would clutter them, and so is offered only between two players' actions. */
    private static Form<BloodBowlState, Waive> waiver(Form<BloodBowlState, Waive> verb) {
        return verb.then(OWN_PLAYER, Waive::player)
                .then(SKILL.trying((state, in) -> Candidates.skillsOf(state, in.get(PLAYER))), Waive::skill)
                .when(Candidates.asking(Topic.TURN));
    }
}
