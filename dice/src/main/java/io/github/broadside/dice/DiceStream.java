package io.github.broadside.dice;

import io.vavr.control.Option;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * A position in a seeded or keyed stream of luck, as a value: dice opened at one position always fall the same way.
 * Seeded streams are SplitMix64; keyed ones are HMAC-SHA256 of the position.
 */
public final class DiceStream {
    private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;
    private static final int SHORTEST_KEY = 16;
    private static final String HMAC = "HmacSHA256";

    private final long seed;
    private final byte @Nullable [] key;
    private final long position;

    private DiceStream(long seed, byte @Nullable [] key, long position) {
        this.seed = seed;
        this.key = key;
        this.position = position;
    }

    /** The start of a seed's stream. */
    public static DiceStream seeded(long seed) {
        return new DiceStream(seed, null, 0);
    }

    /** The start of a key's stream. The key must have at least 16 bytes. */
    public static DiceStream keyed(byte[] key) {
        if (key.length < SHORTEST_KEY) {
            throw new IllegalArgumentException("A key needs at least " + SHORTEST_KEY + " bytes, not " + key.length);
        }
        return new DiceStream(0, key.clone(), 0);
    }

    static DiceStream freshlyKeyed() {
        byte[] key = new byte[32];
        new SecureRandom().nextBytes(key);
        return keyed(key);
    }

    /** The seed numbered {@code index} under a root seed: game 7 of a run, say. It depends on nothing else. */
    public static long derive(long root, long index) {
        return splitMix(splitMix(root, 0), index);
    }

    /** Dice that start here. Rolling them does not change this value. */
    public StreamDice dice() {
        return new StreamDice(this);
    }

    /** The same stream at another position. */
    public DiceStream at(long newPosition) {
        if (newPosition < 0) {
            throw new IllegalArgumentException("A position in a stream cannot be negative: " + newPosition);
        }
        return new DiceStream(seed, key, newPosition);
    }

    /** How many numbers have been taken from the stream. */
    public long position() {
        return position;
    }

    /** The seed, unless the stream is keyed. */
    public Option<Long> seed() {
        return key == null ? Option.some(seed) : Option.none();
    }

    /** A copy of the key, unless the stream is seeded. */
    public Option<byte[]> key() {
        return key == null ? Option.none() : Option.some(key.clone());
    }

    /** The number at each position. */
    LongUnaryOperator numbers() {
        if (key == null) {
            return at -> splitMix(seed, at);
        }
        Mac mac = hmac(key);
        return at -> {
            byte[] counter = ByteBuffer.allocate(Long.BYTES).putLong(at).array();
            return ByteBuffer.wrap(mac.doFinal(counter)).getLong();
        };
    }

    private static long splitMix(long seed, long position) {
        long mixed = seed + (position + 1) * GOLDEN_GAMMA;
        mixed = (mixed ^ (mixed >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }

    private static Mac hmac(byte[] key) {
        try {
            Mac mac = Mac.getInstance(HMAC);
            mac.init(new SecretKeySpec(key, HMAC));
            return mac;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java platform must provide " + HMAC, e);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DiceStream that
                && seed == that.seed
                && position == that.position
                && Arrays.equals(key, that.key);
    }

    @Override
    public int hashCode() {
        return Objects.hash(seed, position, Arrays.hashCode(key));
    }

    /** Leaves the key out, so that a log cannot give it away. */
    @Override
    public String toString() {
        return (key == null ? "seed " + seed : "a keyed stream") + " at " + position;
    }
}
