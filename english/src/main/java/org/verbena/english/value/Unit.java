package org.verbena.english.value;

import java.util.ArrayList;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.verbena.english.Inflection;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.WordNet;
import org.verbena.english.Words;

/** A unit of measure or a currency, as it is said after a number. Amounts are never converted. */
public record Unit(String singular, String plural) {
    /** Each line has a name, then its symbols, then QUDT's codes. These take the metric prefixes. */
    private static final String METRIC = """
            metre: m: M
            gram: g: GM
            second: s: SEC
            litre: l L: L
            watt: W: W
            watt-hour: Wh: W-HR
            volt: V: V
            ampere: A: A
            ampere-hour: Ah: A-HR
            ohm: Ω: OHM
            joule: J: J
            calorie: cal: CAL
            electronvolt: eV: EV
            newton: N: N
            pascal: Pa: PA
            bar: bar: BAR
            hertz: Hz: HZ
            mole: mol: MOL
            byte: B: BYTE
            bit: bit: BIT""";

    private static final String PREFIXES = "nano:n micro:µ micro:μ milli:m centi:c hecto:h kilo:k mega:M giga:G tera:T";
    private static final String OTHERS = """
            second: sec secs:
            minute: min mins: MIN
            hour: h hr hrs: HR
            day: d: DAY
            week: wk: WK
            month: mo: MO
            year: yr yrs: YR
            inch: in: IN
            foot: ft: FT
            yard: yd: YD
            mile: mi: MI
            hectare: ha: HA
            acre: ac: AC
            square metre: sqm:
            square kilometre: sqkm:
            square foot: sqft:
            cubic centimetre: cc:
            gallon: gal: GAL
            tonne: t: TONNE TON_Metric
            pound: lb lbs: LB
            ounce: oz: OZ
            kilometre per hour: kmh kph:
            mile per hour: mph:
            knot: kn: KN
            newton-metre: Nm: N-M
            horsepower: hp: HP
            millimetre of mercury: mmHg: MilliM_HG
            pound per square inch: psi: PSI
            revolution per minute: rpm: REV-PER-MIN
            part per million: ppm: PPM
            kelvin: K: K
            degree: ° deg: DEG
            degree Celsius: °C ℃ degC Cel: DEG_C
            degree Fahrenheit: °F ℉ degF: DEG_F
            decibel: dB: DeciB
            pixel: px:
            percent: % pct: PERCENT
            dollar: $:
            US dollar: USD US$: USD CCY_USD USDollar
            euro: EUR €: EUR CCY_EUR Euro
            pound sterling: GBP £: GBP CCY_GBP PoundSterling""";
    /** The common codes of UN/CEFACT, which schema.org and GoodRelations use, with their symbols. */
    private static final Map<String, String> CEFACT = Words.split("""
            MMT=mm CMT=cm MTR=m KMT=km INH=in FOT=ft YRD=yd SMI=mi CMK=cm2 MTK=m2 KMK=km2 FTK=ft2 HAR=ha ACR=ac MLT=ml
            LTR=l CMQ=cm3 MTQ=m3 GLL=gal MGM=mg GRM=g KGM=kg TNE=t LBR=lb ONZ=oz C26=ms SEC=s MIN=min HUR=h DAY=d WEE=wk
            MON=mo ANN=yr KMH=km/h MTS=m/s HM=mph KNT=kn WTT=W KWT=kW MAW=MW WHR=Wh KWH=kWh MWH=MWh BHP=hp VLT=V AMP=A
            HTZ=Hz KHZ=kHz MHZ=MHz A86=GHz JOU=J KJO=kJ E14=kcal NEW=N NU=Nm PAL=Pa KPA=kPa BAR=bar CEL=°C FAH=°F KEL=K
            DD=° P1=% AD=B 2P=kB 4L=MB E34=GB E35=TB E37=px 2N=dB""").stream()
            .collect(Collectors.toUnmodifiableMap(
                    pair -> StringUtils.substringBefore(pair, '='), pair -> StringUtils.substringAfter(pair, '=')));

    private static final Set<String> CURRENCY_CODES = Currency.getAvailableCurrencies().stream()
            .map(Currency::getCurrencyCode)
            .collect(Collectors.toUnmodifiableSet());
    private static final Set<String> AFTER_THE_NOUN = Words.setOf("of per celsius fahrenheit sterling");
    private static final Set<String> SAME_IN_PLURAL =
            Words.setOf("baht horsepower lux percent rand renminbi won yen yuan");
    private static final Set<String> KINDS_OF_UNIT = Set.of("unit of measurement", "time unit");
    private static final Map<String, String> BY_SYMBOL = table(1);
    private static final Map<String, String> BY_QUDT_CODE = table(2);
    private static final Set<String> NAMES = Set.copyOf(BY_SYMBOL.values());

    /** A unit that is said as it is written, in any number: "5 CHF". */
    public static Unit asWritten(String symbol) {
        return new Unit(symbol, symbol);
    }

    /** A unit by its name, in either number: "square kilometre", "miles per hour". */
    public static Unit named(String name) {
        List<String> words = new ArrayList<>(Words.split(name));
        int end = 0;
        while (end < words.size() && !AFTER_THE_NOUN.contains(words.get(end).toLowerCase(Locale.ROOT))) {
            end++;
        }
        if (end == 0
                || SAME_IN_PLURAL.contains(words.get(end - 1))
                || words.get(end - 1).endsWith("hertz")) {
            return asWritten(name);
        }
        String noun = NAMES.contains(words.get(end - 1)) ? words.get(end - 1) : Inflection.singular(words.get(end - 1));
        words.set(end - 1, noun);
        String singular = Words.join(words);
        words.set(end - 1, Inflection.plural(noun));
        return new Unit(singular, Words.join(words));
    }

    /** The unit that a symbol or a name is known to stand for: "km/h", "m²", "CHF", "metres". */
    public static Optional<Unit> parse(String text) {
        return compound(text, "/", BY_SYMBOL::get)
                .or(() -> Optional.of(text).filter(CURRENCY_CODES::contains).map(Unit::asWritten))
                .or(() -> Optional.of(text).filter(Unit::isName).map(Unit::named));
    }

    /** The unit with a local name of QUDT's: "KiloM-PER-HR". */
    public static Optional<Unit> ofQudt(String code) {
        return Optional.ofNullable(BY_QUDT_CODE.get(code))
                .map(Unit::named)
                .or(() -> compound(code, "-PER-", BY_QUDT_CODE::get));
    }

    /** The unit with a code of UN/CEFACT's: "KGM". */
    public static Optional<Unit> ofCefact(String code) {
        return Optional.ofNullable(CEFACT.get(code)).flatMap(Unit::parse);
    }

    /** "1 metre", "5 metres", "12%". */
    public String after(String number) {
        if (singular.equals("percent")) {
            return number + "%";
        }
        return number + " " + (number.equals("1") || number.equals("-1") ? singular : plural);
    }

    private static boolean isName(String text) {
        List<String> words = Words.split(text.replace("meter", "metre").replace("liter", "litre"));
        return !words.isEmpty()
                && words.stream().anyMatch(word -> !word.equals("per") && isUnitNoun(word))
                && words.stream()
                        .allMatch(
                                word -> isUnitNoun(word) || word.matches("(?i)per|square|cubic|nautical|us|sterling"));
    }

    private static boolean isUnitNoun(String word) {
        String noun = Inflection.singular(word);
        return NAMES.contains(noun)
                || word.matches("(?i)celsius|fahrenheit")
                || (noun.length() > 3
                        && WordNet.get().senses(noun, PartOfSpeech.NOUN).stream()
                                .limit(1)
                                .flatMap(sense -> sense.lineage().stream())
                                .anyMatch(above ->
                                        KINDS_OF_UNIT.contains(above.words().get(0))));
    }

    private static Optional<Unit> compound(String text, String per, Function<String, String> names) {
        List<String> parts = new ArrayList<>();
        for (String part : StringUtils.splitByWholeSeparatorPreserveAllTokens(text, per)) {
            String power = StringUtils.endsWithAny(part, "2", "²")
                    ? "square "
                    : StringUtils.endsWithAny(part, "3", "³") ? "cubic " : "";
            String name = names.apply(power.isEmpty() ? part : StringUtils.removeEnd(StringUtils.chop(part), "^"));
            if (name == null && !(part.isEmpty() && parts.isEmpty())) {
                return Optional.empty();
            }
            parts.add(name == null ? "" : power + name);
        }
        return Optional.of(String.join(" per ", parts).strip())
                .filter(name -> !name.isEmpty())
                .map(Unit::named);
    }

    private static Map<String, String> table(int column) {
        Map<String, String> names = new HashMap<>();
        METRIC.lines().map(line -> line.split(":", -1)).forEach(line -> {
            for (String symbol : Words.split(line[column])) {
                names.put(symbol, line[0]);
                for (String pair : Words.split(PREFIXES)) {
                    String prefix = StringUtils.substringBefore(pair, ':');
                    String written =
                            column == 1 ? StringUtils.substringAfter(pair, ':') : StringUtils.capitalize(prefix);
                    names.put(written + symbol, prefix + line[0]);
                }
            }
        });
        OTHERS.lines()
                .map(line -> line.split(":", -1))
                .forEach(line -> Words.split(line[column]).forEach(symbol -> names.put(symbol, line[0])));
        return Map.copyOf(names);
    }
}
