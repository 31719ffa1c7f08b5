package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.Medic;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Improvement;
import io.github.broadside.bloodbowl.crew.Position;
import io.github.broadside.bloodbowl.league.Aftermath.Owed;
import io.github.broadside.bloodbowl.league.Minutes.Business;
import io.github.broadside.bloodbowl.league.Minutes.Pick;
import io.github.broadside.bloodbowl.league.Minutes.Trade;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.DiceStream;
import io.github.broadside.dice.Draw;
import io.github.broadside.dice.Faces;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * Answers for one team after one match, from the league's minutes. A roll that the sheet does not give has a stream of its
 * own under the league's seed, so that correcting one thing throws no other dice again. It lives for one call.
 */
final class Secretary implements Clerk {
    /**
     * How a team came out of a match.
     *
     * @param trading the team after its deals, with the journeymen of the match still there
     * @param picks the improvements that were taken
     */
    record Account(Aftermath aftermath, Crew trading, Vector<Pick> picks) {}

    /** A deal that cannot be done. */
    static final class BadDeal extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final int team;

        BadDeal(int team, String cause) {
            super(cause);
            this.team = team;
        }
    }

    // Stored leagues depend on these numbers.
    private static final int MVP = 1;
    private static final int IMPROVEMENT = 2;
    private static final int STAYING = 3;
    private static final int WINNINGS = 4;
    private static final int FANS = 5;
    private static final int NAMES_A_ROUND = 12;

    private final Season.Fixture fixture;
    private final int team;
    private final long seed;
    private final SheetSide side;
    private final Business business;
    private final Crew crew;
    private final Medic medic;
    private Vector<Pick> unused;
    private Vector<Pick> taken = Vector.empty();
    private Vector<Owed> owed = Vector.empty();
    private Vector<Integer> improved = Vector.empty();
    private Option<Integer> winningsDie = Option.none();
    private Crew trading;

    Secretary(Minutes minutes, Minutes.Entry entry, int seat, Crew crew, Vector<Pick> unused) {
        this.fixture = minutes.fixture(entry.sheet().match());
        this.team = fixture.team(seat);
        this.seed = DiceStream.derive(minutes.seed(), -1 - team);
        this.side = entry.sheet().side(seat);
        this.business = entry.business(seat);
        this.crew = crew;
        this.medic = minutes.rules().medic();
        this.trading = crew;
        this.unused = unused.filter(pick -> pick.team() == team);
    }

    private Dice seeded(int step, long... keys) {
        return Dice.seeded(Vector.ofAll(keys).foldLeft(DiceStream.derive(seed, step), DiceStream::derive));
    }

    private static Dice thrown(Seq<Integer> faces, Dice otherwise) {
        var left = faces.iterator();
        return roll -> left.hasNext()
                ? Faces.of(Vector.fill(roll.count(), left::next)
                        .toJavaStream()
                        .mapToInt(face -> face)
                        .toArray())
                : otherwise.faces(roll);
    }

    /** Refuses dice and awards that a team with this result would not have. */
    void check(Verdict verdict, int awards) {
        boolean won = verdict == Verdict.WON;
        int fanDice = won ? 3 : 2;
        if (side.fanDice().nonEmpty() && side.fanDice().size() != fanDice) {
            throw new BadInputException("it " + Kinds.of(verdict) + ", so it throws " + fanDice + " \"fanDice\"");
        }
        if (side.winningsDice().size() > (won ? 2 : 1)) {
            throw new BadInputException("it has too many \"winningsDice\": only a winner throws again, and only once");
        }
        if (side.mvps().size() > awards) {
            throw new BadInputException("it has " + Phrases.count(awards, "MVP award") + ", not "
                    + side.mvps().size());
        }
    }

    @Override
    public CrewMember mostValuable(Draw<CrewMember> draw, int award) {
        if (award >= side.mvps().size()) {
            return seeded(MVP, fixture.number(), award).draw(draw);
        }
        int number = side.mvps().get(award);
        return draw.cards()
                .find(member -> member.number() == number)
                .getOrElseThrow(() -> new BadInputException(
                        "#" + number + " did not play for " + Names.show(crew.name()) + ", so he cannot be its MVP"));
    }

    @Override
    public Dice improvementDice(CrewMember member, int level) {
        int number = member.number();
        int thrownAlready = 2 * improved.count(other -> other == number);
        improved = improved.append(number);
        Vector<Integer> given = side.line(number).toVector().flatMap(SheetLine::improvementDice);
        return thrown(
                given.drop(thrownAlready),
                seeded(IMPROVEMENT, number, member.name().hashCode(), level));
    }

    @Override
    public Option<Improvement> improvement(
            CrewMember member, int level, ImprovementRoll roll, Seq<Improvement> offered) {
        for (Pick pick : unused) {
            boolean isHis = pick.number() == member.number() && pick.player().equals(member.name());
            if (isHis
                    && pick.level() == level
                    && Pick.among(offered, pick.gain()).isDefined()) {
                unused = unused.remove(pick);
                taken = taken.append(pick);
                return Pick.among(offered, pick.gain());
            }
        }
        owed = owed.append(new Owed(member, level, roll, offered));
        return Option.none();
    }

    @Override
    public Dice stayingDice(CrewMember star) {
        Vector<Integer> given =
                side.line(star.number()).flatMap(SheetLine::stayingDie).toVector();
        return thrown(given, seeded(STAYING, fixture.number(), star.number()));
    }

    @Override
    public Dice winningsDice() {
        return thrown(side.winningsDice(), seeded(WINNINGS, fixture.number()));
    }

    @Override
    public boolean reRollsWinnings(int face) {
        boolean reRolls = business.reRollsWinnings() || side.winningsDice().size() > 1;
        winningsDie = Option.when(!reRolls && !business.done(), face);
        return reRolls;
    }

    @Override
    public Dice fanDice() {
        return thrown(side.fanDice(), seeded(FANS, fixture.number()));
    }

    @Override
    public Option<Seq<Deal>> deals(Crew before) {
        trading = before;
        for (Trade trade : business.deals()) {
            if (!Trade.of(trade.deal(), trading).equals(trade)) {
                throw new BadDeal(team, Names.show(trade.player().getOrElse("")) + " is not there, under that number");
            }
            trading = Harbour.make(trade.deal(), trading, medic)
                    .getOrElseThrow(fault -> new BadDeal(team, fault.message()));
        }
        return Option.when(business.done(), () -> business.deals().map(Trade::deal));
    }

    @Override
    public Position journeyman(Seq<Position> offered) {
        return business.journeymen().map(crew.list()::position).getOrElse(offered.head());
    }

    /** A name that no correction changes, and that the team's journeymen of other rounds seldom have. */
    @Override
    public String journeymanName(Crew mustering) {
        return Nicknames.unused(mustering, crew.name().hashCode() + fixture.round() * NAMES_A_ROUND);
    }

    Account account(CrewReport report) {
        Aftermath aftermath =
                new Aftermath(fixture.number(), team, report, owed, winningsDie, business.done(), remarks());
        return new Account(aftermath, trading, taken);
    }

    private Vector<String> remarks() {
        int unclaimed = side.score() - side.total(Performance::touchdowns);
        return side.lines()
                .filter(line -> line.improvementDice().size() > 2 * improved.count(number -> number == line.number()))
                .map(line -> "#" + line.number() + " has dice for an improvement that he has not earned.")
                .prependAll(Option.when(
                        unclaimed > 0, "No scorer is given for " + Phrases.count(unclaimed, "touchdown") + "."));
    }
}
