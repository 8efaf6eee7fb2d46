#include "core/deployment/store/plan_format.h"

#include "core/base/tr.h"
#include "core/deployment/store/plan_fields.h"

#include <QCryptographicHash>
#include <QScopedValueRollback>
#include <QtEndian>

#include <any>
#include <bit>
#include <vector>

// A plan is a list of pieces, each a length and that many bytes. A text, file, value, map or record is a
// piece, and is referred to by its number. Equal pieces are stored once, so what a thousand nodes inherit
// from a type costs little on disk, and is shared again in memory. The last piece is the whole.

namespace cyano::store {

namespace {

constexpr QByteArrayView planMark = "cyanotype plan\n";
constexpr auto planDigest = QCryptographicHash::Sha256;

/// These numbers are stored.
enum class ValueTag { Null, Boolean, Integer, Float, String, Timestamp, List, Map };
enum class KeyTag { Other, String, DialectCall };

struct WholePlan
{
    dsl::Blueprint blueprint;
    ValueMap inputs;
    ValueMap givenInputs;
};

class PlanWriter
{
public:
    explicit PlanWriter(const dsl::Blueprint &blueprint)
    {
        for (const dsl::BlueprintFile &file : blueprint.files) {
            const SourceFile &source = *file.document->file();
            // The place keeps two files apart that have the same path and text, as their ranges are.
            if (!m_files.contains(&source))
                m_files.insert(&source, piece([&] {
                    putAll(int(m_files.size()), source.path(), source.text(), source.hasBom());
                }));
        }
    }

    QByteArray write(const model::Revision &revision)
    {
        piece([&] { putAll(*revision.blueprint, revision.inputs, revision.givenInputs); });
        return m_pieces;
    }

private:
    static void appendNumber(QByteArray &bytes, quint64 number)
    {
        for (; number >= 0x80; number >>= 7)
            bytes.append(char(number | 0x80));
        bytes.append(char(number));
    }

    void number(quint64 value) { appendNumber(m_bytes, value); }

    /// The number, from 1, of the piece that `fill` writes.
    template <typename Fill>
    quint64 piece(Fill fill)
    {
        const qsizetype begin = m_bytes.size();
        fill();
        const QByteArray bytes = m_bytes.sliced(begin);
        m_bytes.resize(begin);
        quint64 &known = m_numbers[bytes];
        if (known == 0) {
            known = quint64(m_numbers.size());
            appendNumber(m_pieces, quint64(bytes.size()));
            m_pieces.append(bytes);
        }
        return known;
    }

    /// Spells what is shared in memory only once, however often an alias or a type repeats it.
    template <typename Key, typename Fill>
    void putOnce(QHash<Key, quint64> &known, const Key &key, Fill fill)
    {
        quint64 found = known.value(key);
        if (found == 0) {
            found = piece(fill);
            known.insert(key, found);
        }
        number(found);
    }

    template <typename... Fields>
    void putAll(const Fields &...fields)
    {
        (put(fields), ...);
    }

    template <typename T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    void put(T value)
    {
        number(quint64(value));
    }
    void put(double value) { number(std::bit_cast<quint64>(value)); }
    void put(const dsl::RelationshipKey &key) { put(key.text()); }
    void put(const SourceFilePtr &file) { number(m_files.value(file.get())); }
    void put(const yaml::DocumentPtr &document) { put(document->file()); }
    void put(const Entry &entry)
    {
        putAll(entry.name, entry.value, entry.keyRange,
               entry.isDialectCall ? KeyTag::DialectCall
               : entry.keyIsString ? KeyTag::String
                                   : KeyTag::Other);
    }

    void put(const QString &text)
    {
        if (text.isEmpty())
            return number(0);
        // UTF-8 would lose half a surrogate pair, and a BOM at the start.
        putOnce(m_texts, text, [&] {
            const qsizetype begin = m_bytes.size();
            m_bytes.resize(begin + 2 * text.size());
            qToLittleEndian<quint16>(text.constData(), text.size(), m_bytes.data() + begin);
        });
    }

    void put(const SourceRange &range)
    {
        put(range.file);
        if (m_files.contains(range.file.get()))
            putAll(range.begin, range.end - range.begin);
    }

    void put(const Value &value)
    {
        // Values that share their data have one range object.
        putOnce<const void *>(m_values, &value.range(), [&] {
            put(value.range());
            switch (value.kind()) {
            case Value::Kind::Null:
                return put(ValueTag::Null);
            case Value::Kind::Boolean:
                return putAll(ValueTag::Boolean, value.toBool());
            case Value::Kind::Integer:
                return putAll(ValueTag::Integer, value.toPythonString());
            case Value::Kind::Float:
                return putAll(ValueTag::Float, value.toDouble());
            case Value::Kind::String:
                return putAll(ValueTag::String, value.string());
            case Value::Kind::Timestamp:
                return putAll(ValueTag::Timestamp, value.string());
            case Value::Kind::List:
                return putAll(ValueTag::List, value.list());
            case Value::Kind::Map:
                return putAll(ValueTag::Map, value.map());
            }
        });
    }

    template <typename T>
    void put(const std::optional<T> &value)
    {
        put(value.has_value());
        if (value)
            put(*value);
    }

    template <typename Items>
    void putItems(const Items &items)
    {
        put(items.size());
        for (const auto &item : items)
            put(item);
    }

    template <typename T>
    void put(const QList<T> &list)
    {
        putItems(list);
    }

    template <typename T>
    void put(const OrderedMap<T> &map)
    {
        if (map.isEmpty())
            return number(0);
        putOnce<const void *>(m_maps, &map.at(0), [&] { putItems(map); });
    }

    template <StoredRecord T>
    void put(const T &record)
    {
        // One list of fields serves reading and writing. Nothing is changed through it here.
        const auto fields =
            fieldsOf(const_cast<T &>(record)); // NOLINT(cppcoreguidelines-pro-type-const-cast)
        number(piece([&] { std::apply([this](const auto &...each) { this->putAll(each...); }, fields); }));
    }

    QByteArray m_pieces;
    /// The pieces under way, the innermost last.
    QByteArray m_bytes;
    QHash<QByteArray, quint64> m_numbers;
    QHash<const SourceFile *, quint64> m_files;
    QHash<QString, quint64> m_texts;
    QHash<const void *, quint64> m_values;
    QHash<const void *, quint64> m_maps;
};

class PlanReader
{
public:
    explicit PlanReader(const QByteArray &bytes)
        : m_cursor{bytes.constData(), bytes.constData() + bytes.size()}
    {
        while (m_isSound && m_cursor.at != m_cursor.end) {
            const quint64 size = count();
            m_pieces.push_back({m_cursor.at, m_cursor.at + size, m_pieces.size() + 1});
            m_cursor.at += size;
        }
        m_read.resize(m_pieces.size());
    }

    std::optional<WholePlan> read()
    {
        if (m_pieces.empty())
            return {};
        m_cursor = m_pieces.back();
        WholePlan plan;
        getAll(plan.blueprint, plan.inputs, plan.givenInputs);
        if (!m_isSound || plan.blueprint.files.isEmpty())
            return {};
        return plan;
    }

private:
    struct Cursor
    {
        const char *at = nullptr;
        const char *end = nullptr;
        quint64 piece = 0;
    };

    bool expect(bool condition)
    {
        m_isSound = m_isSound && condition;
        return m_isSound;
    }

    quint64 number()
    {
        quint64 value = 0;
        for (int shift = 0; expect(m_cursor.at != m_cursor.end && shift < 64); shift += 7) {
            const auto byte = quint8(*m_cursor.at++);
            value |= quint64(byte & 0x7F) << shift;
            if (byte < 0x80)
                return value;
        }
        return 0;
    }

    /// Of things that follow in this piece.
    quint64 count()
    {
        const quint64 value = number();
        return expect(value <= quint64(m_cursor.end - m_cursor.at)) ? value : 0;
    }

    /// Follows a reference. `fill` reads the piece into `target`, unless it has been read as a T before.
    template <typename T, typename Fill>
    void getPiece(T &target, Fill fill)
    {
        const quint64 piece = number();
        // A piece refers only to earlier ones, so reading ends.
        if (piece == 0 || !expect(piece < m_cursor.piece))
            return;
        if (const T *known = std::any_cast<T>(&m_read[piece - 1])) {
            target = *known;
            return;
        }
        const QScopedValueRollback cursor(m_cursor, m_pieces[piece - 1]);
        fill();
        expect(m_cursor.at == m_cursor.end);
        m_read[piece - 1] = target;
    }

    template <typename... Fields>
    void getAll(Fields &...fields)
    {
        (get(fields), ...);
    }

    template <typename T>
    T next()
    {
        T value{};
        get(value);
        return value;
    }

    template <typename T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    void get(T &value)
    {
        value = T(number());
    }
    void get(double &value) { value = std::bit_cast<double>(number()); }
    void get(dsl::RelationshipKey &key) { key = dsl::RelationshipKey(next<QString>()); }
    void get(Entry &entry)
    {
        getAll(entry.name, entry.value, entry.keyRange);
        const auto tag = next<KeyTag>();
        entry.keyIsString = tag != KeyTag::Other;
        entry.isDialectCall = tag == KeyTag::DialectCall;
    }

    void get(QString &text)
    {
        getPiece(text, [&] {
            text.resize((m_cursor.end - m_cursor.at) / 2);
            qFromLittleEndian<quint16>(m_cursor.at, text.size(), text.data());
            m_cursor.at += 2 * text.size();
        });
    }

    void get(SourceFilePtr &file)
    {
        getPiece(file, [&] {
            number();
            const auto path = next<QString>();
            const auto text = next<QString>();
            file = std::make_shared<const SourceFile>(path, text, next<bool>());
        });
    }

    void get(yaml::DocumentPtr &document)
    {
        const auto file = next<SourceFilePtr>();
        if (expect(file != nullptr))
            document = yaml::Document::unparsed(file);
    }

    void get(SourceRange &range)
    {
        get(range.file);
        if (range.file) {
            get(range.begin);
            range.end = int(quint64(range.begin) + number());
        }
    }

    Value valueAt(const SourceRange &range)
    {
        switch (next<ValueTag>()) {
        case ValueTag::Null:
            return range.isValid() ? Value(nullptr, range) : Value();
        case ValueTag::Boolean:
            return {next<bool>(), range};
        case ValueTag::Integer:
            return Value::fromDigits(next<QString>(), range);
        case ValueTag::Float:
            return {next<double>(), range};
        case ValueTag::String:
            return {next<QString>(), range};
        case ValueTag::Timestamp:
            return Value::timestamp(next<QString>(), range);
        case ValueTag::List:
            return {next<ValueList>(), range};
        case ValueTag::Map:
            return {next<ValueMap>(), range};
        }
        expect(false);
        return {};
    }

    void get(Value &value)
    {
        getPiece(value, [&] { value = valueAt(next<SourceRange>()); });
    }

    template <typename T>
    void get(std::optional<T> &value)
    {
        if (next<bool>())
            value.emplace(next<T>());
    }

    template <typename T>
    void get(QList<T> &list)
    {
        list.resize(qsizetype(count()));
        for (T &item : list)
            get(item);
    }

    template <typename T>
    void get(OrderedMap<T> &map)
    {
        getPiece(map, [&] {
            const quint64 size = count();
            map.reserve(qsizetype(size));
            for (quint64 index = 0; index < size; ++index)
                map.insert(next<T>());
        });
    }

    template <StoredRecord T>
    void get(T &record)
    {
        // A field that is newer than the plan keeps its default.
        const auto getIfStored = [this](auto &field) {
            if (m_cursor.at != m_cursor.end)
                this->get(field);
        };
        getPiece(record,
                 [&] { std::apply([&](auto &...each) { (getIfStored(each), ...); }, fieldsOf(record)); });
    }

    Cursor m_cursor;
    bool m_isSound = true;
    std::vector<Cursor> m_pieces;
    std::vector<std::any> m_read;
};

} // namespace

QByteArray encodePlan(const model::Revision &revision)
{
    constexpr int quickest = 1;
    const QByteArray packed = qCompress(PlanWriter(*revision.blueprint).write(revision), quickest);
    return planMark.toByteArray() + char(planVersion) + QCryptographicHash::hash(packed, planDigest) + packed;
}

Result<model::Revision> decodePlan(const QByteArray &bytes)
{
    const qsizetype digestAt = planMark.size() + 1;
    const qsizetype packedAt = digestAt + QCryptographicHash::hashLength(planDigest);
    const auto version =
        quint8(bytes.size() > packedAt && bytes.startsWith(planMark) ? bytes[digestAt - 1] : 0);
    if (version > planVersion)
        return fail(Tr::tr("It was written by a newer Cyanotype."));
    const QByteArray packed = bytes.mid(packedAt);
    const bool isIntact =
        version > 0
        && bytes.sliced(digestAt, packedAt - digestAt) == QCryptographicHash::hash(packed, planDigest);
    const QByteArray pieces = isIntact ? qUncompress(packed) : QByteArray();
    std::optional<WholePlan> plan = PlanReader(pieces).read();
    if (!plan)
        return fail(Tr::tr("It is damaged. Restore it from a backup."));
    return model::Revision{.blueprint = std::make_shared<const dsl::Blueprint>(std::move(plan->blueprint)),
                           .inputs = plan->inputs,
                           .givenInputs = plan->givenInputs};
}

} // namespace cyano::store
