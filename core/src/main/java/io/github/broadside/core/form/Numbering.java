package io.github.broadside.core.form;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.BitSet;

/** The action space as it is laid out in one scenario. Its last index is no answer's: it stands for adding no more. */
final class Numbering<S> {
    private final ActionSpace<S> space;
    private final S view;
    private final Viewpoint viewpoint;
    private final int[] starts;

    Numbering(ActionSpace<S> space, S view, Viewpoint viewpoint) {
        this.space = space;
        this.view = view;
        this.viewpoint = viewpoint;
        this.starts = new int[space.runs().size() + 1];
        starts[0] = space.words().size();
        for (int run = 0; run < space.runs().size(); run++) {
            starts[run + 1] = starts[run] + space.runs().get(run).size(view);
        }
    }

    int size() {
        return starts[space.runs().size()] + 1;
    }

    Seq<String> names() {
        return Vector.ofAll(space.words())
                .appendAll(Vector.ofAll(space.runs())
                        .flatMap(run -> Vector.tabulate(run.size(view), number -> run.name() + " " + number)))
                .append("no more");
    }

    /** The index of an answer, which is marked as taken. */
    <T> int take(Opening<S, ?, T> opening, T answer, BitSet taken) {
        Slot<S, T> slot = opening.slot();
        if (slot.indices().isEmpty()) {
            return space.placeOf(slot.text(answer));
        }
        Indices<? super S, ? super T> indices = slot.indices().get();
        int run = space.runs().indexOf(indices);
        int size = starts[run + 1] - starts[run];
        int wanted = Math.max(0, Math.min(size - 1, indices.numberOf(view, opening::bounds, answer)));
        for (int further = 0; further < size; further++) {
            int index = starts[run] + (wanted + further) % size;
            if (!taken.get(index)) {
                taken.set(index);
                return index;
            }
        }
        throw new IllegalStateException(
                "There are over " + size + " answers, and so too few indices, for: " + slot.pattern());
    }

    /** An index as the seat to act sees it. */
    int turned(int index) {
        for (int run = 0; run < space.runs().size(); run++) {
            if (index >= starts[run] && index < starts[run + 1]) {
                return starts[run] + space.runs().get(run).seenFrom(viewpoint, index - starts[run]);
            }
        }
        return index;
    }
}
