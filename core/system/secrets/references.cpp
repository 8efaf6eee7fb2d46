#include "core/system/secrets/references.h"

#include "core/system/secrets/generated.h"

namespace cyano::secrets {

namespace {

// A reference is `referenceMark NAME : SPELLING closing`. With nothing between them the pair stands for the
// mark itself, so that no text can pass for a reference.
constexpr QChar closing(0xE001);
const QString wasNumber = QStringLiteral("#");

using Convert = std::function<Value(const Value &)>;

Value convertAll(const Value &value, const Convert &convert)
{
    return convertScalars(value, convert, convert);
}

} // namespace

QString reference(const QString &name, qsizetype spelling)
{
    return referenceMark + name + u':' + QString::number(spelling) + closing;
}

QString escapedMark()
{
    return QString(referenceMark) + closing;
}

QString numberPrefix()
{
    return referenceMark + wasNumber + closing;
}

QString replaceReferences(const QString &text, const std::function<QString(const QString &, int)> &replace)
{
    if (!text.contains(referenceMark))
        return text;
    const QStringList pieces = text.split(referenceMark);
    QString result = pieces.first();
    for (const QString &piece : pieces.mid(1)) {
        const QString inside = piece.section(closing, 0, 0);
        if (inside.isEmpty())
            result += referenceMark;
        else if (inside != wasNumber)
            result += replace(inside.section(u':', 0, -2), inside.section(u':', -1).toInt());
        result += piece.mid(inside.size() + 1);
    }
    return result;
}

Value convertScalars(const Value &value, const Convert &convert, const Convert &convertKey)
{
    if (value.isScalar())
        return convert(value);
    ValueList items;
    for (const Value &item : value.list())
        items.append(convertScalars(item, convert, convertKey));
    ValueMap entries;
    for (const Entry &entry : value.map()) {
        entries.insert({convertKey(entry.name).string(),
                        convertScalars(entry.value, convert, convertKey),
                        {},
                        entry.keyIsString,
                        entry.isDialectCall});
    }
    return value.isList() ? Value(items) : Value(entries);
}

Value hide(const Value &sealed)
{
    return convertAll(sealed, [](const Value &scalar) {
        if (!scalar.string().contains(referenceMark))
            return scalar;
        return Value(
            replaceReferences(scalar.string(), [](const QString &name, int) { return placeholder(name); }));
    });
}

Value restoreHidden(const Value &edited, const Value &original)
{
    QHash<QString, Value> whole;
    QMap<QString, QString> references;
    convertAll(original, [&](const Value &scalar) {
        whole.insert(hide(scalar).string(), scalar);
        replaceReferences(scalar.string(), [&](const QString &name, int spelling) {
            return references[placeholder(name)] = reference(name, spelling);
        });
        return scalar;
    });
    return convertAll(edited, [&](const Value &scalar) {
        QString text = scalar.string();
        for (auto known = references.cbegin(); known != references.cend(); ++known)
            text.replace(known.key(), *known);
        return text == scalar.string() ? scalar : whole.value(scalar.string(), text);
    });
}

QString labelOf(const QString &name)
{
    return Generated::isGenerated(name) ? Generated::labelIn(name) : name;
}

QString placeholder(const QString &name)
{
    return "<secret:" + labelOf(name) + u'>';
}

QStringList secretsReferredTo(const Value &sealed)
{
    QStringList names;
    convertAll(sealed, [&](const Value &scalar) {
        replaceReferences(scalar.string(),
                          [&](const QString &name, int) { return names.emplace_back(name); });
        return scalar;
    });
    return names;
}

} // namespace cyano::secrets
