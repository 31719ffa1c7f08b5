package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.Medic;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewFault;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.bloodbowl.crew.Position;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** Hiring and firing between matches, and the journeymen who fill the gaps. */
public final class Harbour {
    private Harbour() {}

    /** The crew after these deals, in order, and with the journeymen that it then needs; or why one cannot be done. */
    public static Either<CrewFault, Crew> trade(Crew crew, Deal... deals) {
        Either<CrewFault, Crew> after = Either.right(crew);
        for (Deal deal : deals) {
            after = after.flatMap(sofar -> make(deal, sofar));
        }
        return after.map(Harbour::muster);
    }

    /** The crew with just so many journeymen as make eleven fit players. Any new ones are of the list's first kind. */
    public static Crew muster(Crew crew) {
        return crew.mustered(crew.list().journeymen().head(), Nicknames::unused);
    }

    static Either<CrewFault, Crew> make(Deal deal, Crew crew) {
        return make(deal, crew, Medic.SURGEON);
    }

    /** The medic gives only his name, to a refusal. */
    static Either<CrewFault, Crew> make(Deal deal, Crew crew, Medic medic) {
        if (deal instanceof Deal.Sign sign) {
            return sign(sign, crew);
        }
        if (deal instanceof Deal.Fire fire) {
            return member(fire.number(), crew).map(member -> without(member, crew));
        }
        if (deal instanceof Deal.Keep keep) {
            return member(keep.number(), crew).flatMap(member -> keep(member, crew));
        }
        return deal instanceof Deal.Buy buy
                ? buy(buy.asset(), crew, medic)
                : drop(((Deal.Drop) deal).asset(), crew, medic);
    }

    private static Either<CrewFault, Crew> sign(Deal.Sign sign, Crew crew) {
        Seq<Position> positions = crew.list().positions();
        Option<Position> position = Names.find(sign.position(), positions, Position::name);
        if (position.isEmpty()) {
            return Either.left(
                    new CrewFault.UnknownPosition(sign.position(), crew.list().name(), positions.map(Position::name)));
        }
        CrewMember recruit = CrewMember.of(crew.freeNumber(), sign.name(), position.get());
        return withRoom(recruit.position(), crew.with(recruit)).flatMap(more -> pay(recruit.value(), more));
    }

    private static Either<CrewFault, Crew> keep(CrewMember member, Crew crew) {
        if (member.hire() != Hire.JOURNEYMAN && member.hire() != Hire.RAISED) {
            return Either.left(new CrewFault.CannotKeep(member.name()));
        }
        int price = member.hire() == Hire.JOURNEYMAN ? member.value() : 0;
        Crew kept = crew.withMember(member.number(), him -> him.withHire(Hire.REGULAR));
        return withRoom(member.position(), kept).flatMap(more -> pay(price, more));
    }

    private static Either<CrewFault, Crew> withRoom(Position position, Crew crew) {
        Seq<CrewMember> regulars = regulars(crew);
        if (regulars.size() > Crew.MOST_PLAYERS) {
            return Either.left(new CrewFault.TooManyPlayers(regulars.size(), Crew.MOST_PLAYERS));
        }
        int alike = regulars.count(member -> member.position().equals(position));
        return alike > position.max()
                ? Either.left(new CrewFault.TooManyOf(position.name(), alike, position.max()))
                : Either.right(crew);
    }

    private static Either<CrewFault, Crew> buy(Deal.Asset asset, Crew crew, Medic medic) {
        int count = count(asset, crew) + 1;
        if (asset == Deal.Asset.RE_ROLL && count > Crew.MOST_RE_ROLLS) {
            return Either.left(new CrewFault.TooManyReRolls(count, Crew.MOST_RE_ROLLS));
        }
        if (asset == Deal.Asset.SURGEON && !crew.list().allowsSurgeon()) {
            return Either.left(new CrewFault.NoSurgeon(crew.list().name()));
        }
        int limit = asset == Deal.Asset.SURGEON ? 1 : Crew.MOST_FOLLOWERS;
        if (count > limit) {
            return Either.left(new CrewFault.TooManyOf(asset.title(medic), count, limit));
        }
        return pay(price(asset, crew), having(count, asset, crew));
    }

    private static Either<CrewFault, Crew> drop(Deal.Asset asset, Crew crew, Medic medic) {
        int count = count(asset, crew);
        return count == 0
                ? Either.left(new CrewFault.NoneToDrop(asset.title(medic)))
                : Either.right(having(count - 1, asset, crew));
    }

    private static int price(Deal.Asset asset, Crew crew) {
        return switch (asset) {
            case RE_ROLL -> 2 * crew.list().reRollCost();
            case SURGEON -> Crew.SURGEON_COST;
            case COACH, CHEERLEADER -> Crew.FOLLOWER_COST;
        };
    }

    private static int count(Deal.Asset asset, Crew crew) {
        return switch (asset) {
            case RE_ROLL -> crew.reRolls();
            case SURGEON -> crew.hasSurgeon() ? 1 : 0;
            case COACH -> crew.coaches();
            case CHEERLEADER -> crew.cheerleaders();
        };
    }

    private static Crew having(int count, Deal.Asset asset, Crew crew) {
        return switch (asset) {
            case RE_ROLL -> crew.withReRolls(count);
            case SURGEON -> crew.withSurgeon(count > 0);
            case COACH -> crew.withCoaches(count);
            case CHEERLEADER -> crew.withCheerleaders(count);
        };
    }

    private static Either<CrewFault, Crew> pay(int price, Crew crew) {
        return price > crew.treasury()
                ? Either.left(new CrewFault.Overspent(price, crew.treasury()))
                : Either.right(crew.withTreasury(crew.treasury() - price));
    }

    private static Either<CrewFault, CrewMember> member(int number, Crew crew) {
        return crew.member(number).toEither(new CrewFault.NoSuchMember(number));
    }

    static Seq<CrewMember> regulars(Crew crew) {
        return crew.members().filter(member -> member.hire() == Hire.REGULAR);
    }

    static Crew without(CrewMember member, Crew crew) {
        return crew.withMembers(crew.members().remove(member));
    }
}
