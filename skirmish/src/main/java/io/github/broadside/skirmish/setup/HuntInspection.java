package io.github.broadside.skirmish.setup;

import io.github.broadside.core.Faults;
import io.github.broadside.core.Game;
import io.github.broadside.core.NameIndex;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.Standing;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.rules.cards.PlayDeck;
import io.github.broadside.skirmish.state.Boating;
import io.github.broadside.skirmish.state.Chore;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import io.vavr.control.Try;

/** Checks all that a treasure hunt adds: that each card is in one place, and where the map, the chest and the boat are. */
record HuntInspection(SkirmishInspection whole, SkirmishPosition state, Faults faults) {
    void inspect() {
        Hunt hunt = state.hunt();
        faults.addAll(Deployment.unfitIsland(state));
        whole.isSeat("The first Captain's seat", hunt.firstCaptain());
        state.seats().forEachWithIndex(this::inspect);
        inspectBlanks();
        inspectCharacterCards();
        inspectPlayCards();
        inspectTreasure(hunt);
        inspectBoat(hunt.boat());
        faults.require(
                Duty.tasks().containsAll(hunt.tasksDone()), "Among the tasks that are done is a duty that is no task");
        if (whole.isSeatOrNobody("The Captain's seat", hunt.captain()) && hunt.captain() != Game.NOBODY) {
            faults.require(
                    state.any(Trait.LEADER, piece -> piece.seat() == hunt.captain()),
                    state.seat(hunt.captain()).name() + " has the Captain's post, but no revealed Important Pirate");
        }
    }

    private void inspectBlanks() {
        Seq<String> blanks = state.seats()
                .filter(seat -> seat.faceDown().unseen() != 0
                        || seat.hand().unseen() != 0
                        || seat.faceDown().leader() == Seat.FaceDown.UNSEEN)
                .map(seat -> seat.name() + "'s cards")
                .appendAll(Option.when(state.hunt().map().site() == null, "the map's site"));
        faults.require(
                blanks.isEmpty(),
                "This is a view, with blanks for " + Phrases.list(blanks) + "; a position is a whole state");
    }

    private void inspect(Seat seat, int number) {
        String name = seat.name();
        Seat.FaceDown cards = seat.faceDown();
        faults.within(
                name + "'s face-down leader",
                cards.leader(),
                Seat.FaceDown.UNSEEN,
                state.pieces().size() - 1);
        faults.require(
                cards.pirates().equals(cards.pirates().sorted()), name + "'s face-down pirates must be in order of id");
        faults.require(!seat.out() || cards.isEmpty(), name + " is out, but has face-down pirates");
        int leaders =
                state.living(Trait.LEADER, piece -> piece.seat() == number).size()
                        + (cards.leader() == Seat.FaceDown.NONE ? 0 : 1);
        boolean excused = seat.out()
                || state.result() != null
                || state.agenda()
                        .exists(step ->
                                step.equals(new Chore.Vacancy(number)) || step.equals(new Question.Promoting(number)));
        faults.within("The number of " + name + "'s Important Pirates", leaders, excused ? 0 : 1, 1);
        Seat.Memory memory = seat.memory();
        memory.suspects()
                .appendAll(memory.pirates())
                .forEach(id -> whole.isFigure("A pirate whom " + name + " remembers", id));
        faults.distinct(name + "'s list of suspects", memory.suspects());
        faults.require(
                memory.suspects().isEmpty() || number == state.hunt().firstCaptain(),
                name + " has a list of suspects, but was not the first Captain");
        faults.require(
                lacking(seat.hand().shown(), seat.hand().cards()).isEmpty(),
                name + " shows a card that is not in its hand");
        faults.require(
                !seat.hand().cards().exists(PlayDeck::isNeverHeld),
                name + " holds the Parrot, which is played as it is drawn");
        memory.cards().groupBy(Seat.Glimpse::holder).forEach((holder, glimpses) -> {
            if (whole.isSeat("The holder of a card that " + name + " has seen", holder)) {
                faults.require(
                        holder != number
                                && lacking(
                                                glimpses.map(Seat.Glimpse::card),
                                                state.seat(holder).hand().cards())
                                        .isEmpty(),
                        name + " has seen a card that " + state.seat(holder).name() + " does not hold");
            }
        });
    }

    private static Vector<Card> lacking(Vector<Card> wanted, Seq<Card> held) {
        return held.foldLeft(wanted, Vector::remove);
    }

    private void inspectCharacterCards() {
        Seq<Tuple2<Integer, String>> held = state.seats()
                .flatMap(seat -> seat.faceDown().known().map(id -> Tuple.of(id, seat.name())))
                .filter(card -> whole.isFigure("One of " + card._2() + "'s face-down pirates", card._1()));
        held.groupBy(Tuple2::_1).forEach((id, holders) -> {
            Piece piece = state.piece(id);
            String lies = piece.name() + "'s card lies face down before " + Phrases.list(holders.map(Tuple2::_2));
            faults.require(holders.size() == 1, lies);
            faults.require(piece.standing() == Standing.UNKNOWN, lies + ", but he is " + Kinds.of(piece.standing()));
        });
        Seq<Integer> suspects = state.seats().flatMap(seat -> seat.memory().suspects());
        suspects.filter(id -> id >= 0 && id < state.pieces().size())
                .map(state::piece)
                .forEach(piece -> faults.require(
                        piece.pirate().important(), piece.name() + " is on the Captain's list, but is not titled"));
        for (Seat seat : state.seats().reject(any -> any.faceDown().hasHeir())) {
            int id = seat.faceDown().leader();
            if (id >= 0 && id < state.pieces().size()) {
                faults.require(
                        suspects.isEmpty() ? state.piece(id).pirate().important() : suspects.contains(id),
                        state.piece(id).name() + " leads " + seat.name()
                                + " face down, but was neither on the Captain's list nor promoted");
            }
        }
    }

    private void inspectPlayCards() {
        Seq<Card> deck = PlayDeck.whole(state);
        Vector<Card> placed = state.hunt()
                .piles()
                .discards()
                .appendAll(state.hunt().piles().gone())
                .appendAll(state.seats().flatMap(seat -> seat.hand().cards()));
        for (Card card : lacking(placed, deck).distinct()) {
            faults.add("The hands and piles have " + placed.count(card::equals) + " of " + card.title()
                    + ", but the deck has " + deck.count(card::equals));
        }
    }

    private void inspectTreasure(Hunt hunt) {
        Hunt.Digging digging = hunt.digging();
        hunt.map().seenBy().forEach(seat -> whole.isSeat("A seat that has seen the map", seat));
        faults.distinct("The list of seats that have seen the map", hunt.map().seenBy());
        whole.isFigure("The map's bearer", hunt.map().bearer());
        faults.within(
                "The last digger's id",
                digging.digger(),
                Game.NOBODY,
                state.pieces().size() - 1);
        faults.within("The number of rounds of fear", digging.fearRounds(), 0, NameIndex.MAX_PIECES);
        Site site = hunt.map().site();
        if (site != null) {
            faults.require(
                    digging.possible().contains(site), "The map shows " + site.title() + ", where the chest cannot be");
        }
        Hunt.Chest chest = hunt.chest();
        if (chest == null) {
            return;
        }
        if (chest.carrier() == Game.NOBODY) {
            faults.require(
                    chest.place() != Place.IN_BOAT && Footing.holds(state, chest.place(), chest.at()),
                    "The chest at " + chest.at() + " is neither on the island nor on deck");
        } else if (whole.isFigure("The chest's carrier", chest.carrier())) {
            Piece carrier = state.piece(chest.carrier());
            faults.require(carrier.isAlive(), carrier.name() + " carries the chest, but is dead");
        }
    }

    private void inspectBoat(Hunt.RowingBoat boat) {
        whole.isPast("The round in which the boat was last rowed", boat.rowedIn());
        Island island = state.hunt().island();
        Shape berth = Boating.berth(state);
        faults.require(
                state.table().holds(berth) && !berth.overlaps(island.coast()) && !berth.overlaps(island.ship()),
                "The boat at " + boat.at() + " has no room to turn, clear of the land, the ship and the table's edge");
        Vector<Piece> passengers = Boating.passengers(state);
        faults.require(
                Try.of(() -> Boating.laden(state)).isSuccess(),
                "The boat has " + passengers.size() + " in it, and is overloaded");
        passengers
                .reject(piece -> berth.isWithin(Piece.BASE, piece.base()))
                .forEach(piece -> faults.add(piece.name() + " is in the boat, but is at " + piece.at()));
    }
}
