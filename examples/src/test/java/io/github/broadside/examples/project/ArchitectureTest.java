package io.github.broadside.examples.project;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.github.broadside.dice.GivenDice;
import io.github.broadside.dice.StreamDice;
import io.vavr.collection.Vector;
import java.util.Collection;
import java.util.Map;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final String ROOT = "io.github.broadside.";
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("io.github.broadside");
    private static final JavaClasses LIBRARY = ALL.that(DescribedPredicate.not(resideInAPackage(ROOT + "examples..")));

    @ParameterizedTest
    @CsvSource({
        "dice, dice, org.apache.commons.numbers..",
        "core, core dice, com.fasterxml.jackson.core..",
        "musket, musket core dice,",
        "fleet, fleet core dice,",
        "boats, boats core dice,",
        "skirmish, skirmish boats core dice,",
        "bloodbowl, bloodbowl core dice, javax.xml.. org.xml.sax.."
    })
    void aModuleUsesOnlyThoseBelowIt(String module, String modules, String library) {
        Vector<String> allowed = Vector.of(modules.split(" ", -1))
                .map(name -> ROOT + name + "..")
                .appendAll(Vector.of("java..", "javax.crypto..", "io.vavr..", "org.jspecify..", ""))
                .append("com.fasterxml.jackson.annotation..")
                .appendAll(library == null ? Vector.empty() : Vector.of(library.split(" ", -1)));
        classes()
                .that()
                .resideInAPackage(ROOT + module + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed.toJavaArray(String[]::new))
                .check(ALL);
    }

    @Test
    void oneClassAloneNeedsTheXmlModule() {
        noClasses()
                .that()
                .doNotHaveSimpleName("XmlParser")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javax.xml..", "org.xml..", "org.w3c..")
                .check(LIBRARY);
    }

    @Test
    void theToolsKnowNoGame() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("examples.", "cli", "engine", "replay", "sitting", "terminal"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages("", "musket", "fleet", "boats", "skirmish", "bloodbowl"))
                .check(ALL);
    }

    @Test
    void nothingStaticCanChange() {
        fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .should()
                .beFinal()
                .check(LIBRARY);
        noFields()
                .that()
                .areStatic()
                .should()
                .haveRawType(describe("that can change", ArchitectureTest::isMutable))
                .check(LIBRARY);
    }

    private static boolean isMutable(JavaClass type) {
        return Vector.<Class<?>>of(
                                Collection.class,
                                Map.class,
                                StringBuilder.class,
                                ThreadLocal.class,
                                RandomGenerator.class)
                        .exists(type::isAssignableTo)
                || type.isAssignableTo(StreamDice.class)
                || type.isAssignableTo(GivenDice.class)
                || type.getPackageName().startsWith("java.util.concurrent");
    }

    @Test
    void noCollectionIsInHashOrder() {
        forbid("a collection in hash order", access -> {
            String owner = access.getTargetOwner().getName();
            String member = owner + "." + access.getName();
            boolean filled = access instanceof JavaCodeUnitAccess<?> call
                    && !call.getTarget().getRawParameterTypes().isEmpty();
            return owner.matches(
                            "(java\\.util(\\.concurrent)?|io\\.vavr\\.collection)\\.(Concurrent|Identity|Weak)?Hash\\w+")
                    || (filled && member.matches("java\\.util\\.(Set|Map)\\.(of|ofEntries|copyOf)"))
                    || member.matches("java\\.util\\.stream\\.Collectors\\.(to(Unmodifiable)?(Set|Map)|groupingBy)")
                    || member.matches("io\\.vavr\\..*\\.to(Java)?(Set|Map)");
        });
    }

    /** These methods of {@code Math}, unlike those of {@code StrictMath}, may differ from one machine to the next. */
    @Test
    void mathematicsIsStrict() {
        forbid(
                "a function that Math may approximate",
                access -> access.getTargetOwner().isEquivalentTo(Math.class)
                        && access.getName()
                                .matches("a?(sin|cos|tan)h?|atan2|hypot|cbrt|pow|exp(m1)?|log(10|1p)?|random"));
    }

    private static void forbid(String what, Predicate<JavaAccess<?>> test) {
        noClasses().should().accessTargetWhere(describe("it is " + what, test)).check(LIBRARY);
    }

    private static String[] packages(String prefix, String... names) {
        return Vector.of(names).map(name -> ROOT + prefix + name + "..").toJavaArray(String[]::new);
    }
}
