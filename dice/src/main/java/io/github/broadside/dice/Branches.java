package io.github.broadside.dice;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The ways that one roll or draw can go, with all that read alike merged into one branch.
 *
 * @param list each branch, with one example of it
 * @param outOf the ways of all the branches together
 */
record Branches(List<Branch> list, BigInteger outOf) {
    /** One reading: for a roll, some faces that give it; for a draw, the place of the card, as a single face. */
    record Branch(Faces example, BigInteger ways) {}

    static Branches of(Roll<?> roll, Work work) {
        Map<Object, Branch> byReading = new LinkedHashMap<>();
        List<Branch> throwsOfTheDice = switch (roll.basis()) {
            case SUM -> sums(roll, work);
            case HITS -> hits(roll, work);
            case EACH_FACE -> everyThrow(roll, work);
        };
        for (Branch branch : throwsOfTheDice) {
            byReading.merge(roll.read(branch.example), branch, Branches::merge);
        }
        BigInteger outOf = BigInteger.valueOf(roll.sides()).pow(roll.count());
        return new Branches(List.copyOf(byReading.values()), outOf);
    }

    static Branches of(Draw<?> draw) {
        Map<Object, Branch> byCard = new LinkedHashMap<>();
        int size = draw.cards().size();
        for (int place = 0; place < size; place++) {
            byCard.merge(draw.cards().get(place), new Branch(Faces.of(place), BigInteger.ONE), Branches::merge);
        }
        return new Branches(List.copyOf(byCard.values()), BigInteger.valueOf(size));
    }

    static Branches certain() {
        return new Branches(List.of(new Branch(Faces.of(), BigInteger.ONE)), BigInteger.ONE);
    }

    private static Branch merge(Branch first, Branch alike) {
        return new Branch(first.example, first.ways.add(alike.ways));
    }

    private static List<Branch> sums(Roll<?> roll, Work work) {
        work.list((double) roll.count() * (roll.sides() - 1) + 1, roll.count());
        BigInteger[] oneDie = new BigInteger[roll.sides()];
        Arrays.fill(oneDie, BigInteger.ONE);
        BigInteger[] ways = Ways.withMoreDice(oneDie, 0, roll.count() - 1, roll.sides(), work);
        List<Branch> branches = new ArrayList<>(ways.length);
        for (int aboveLowest = 0; aboveLowest < ways.length; aboveLowest++) {
            branches.add(new Branch(facesAddingUp(roll, aboveLowest), ways[aboveLowest]));
        }
        return branches;
    }

    private static Faces facesAddingUp(Roll<?> roll, int aboveLowest) {
        int[] faces = new int[roll.count()];
        int left = aboveLowest;
        for (int die = 0; die < faces.length; die++) {
            int extra = Math.min(left, roll.sides() - 1);
            faces[die] = 1 + extra;
            left -= extra;
        }
        return new Faces(faces);
    }

    private static List<Branch> hits(Roll<?> roll, Work work) {
        int count = roll.count();
        work.list(count + 1.0, count);
        int missingFaces = Math.max(0, Math.min(roll.sides(), roll.lowestHit() - 1));
        BigInteger[] ways = PoolWays.binomial(count, roll.sides() - missingFaces, missingFaces);
        List<Branch> branches = new ArrayList<>();
        for (int hits = 0; hits <= count; hits++) {
            if (ways[hits].signum() > 0) {
                int[] faces = new int[count];
                Arrays.fill(faces, 1);
                Arrays.fill(faces, 0, hits, roll.sides());
                branches.add(new Branch(new Faces(faces), ways[hits]));
            }
        }
        return branches;
    }

    private static List<Branch> everyThrow(Roll<?> roll, Work work) {
        double throwCount = StrictMath.pow(roll.sides(), roll.count());
        work.list(throwCount, roll.count());
        List<Branch> branches = new ArrayList<>();
        for (long number = 0; number < throwCount; number++) {
            int[] faces = new int[roll.count()];
            long digits = number;
            for (int die = faces.length - 1; die >= 0; die--) {
                faces[die] = (int) (digits % roll.sides()) + 1;
                digits /= roll.sides();
            }
            branches.add(new Branch(new Faces(faces), BigInteger.ONE));
        }
        return branches;
    }
}
