// How the Vault takes secrets out of text and values, and puts them back.

#include "core/system/secrets/vault.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/system/secrets/generated.h"

namespace cyano::secrets {

QString Vault::replaceSecrets(const QString &text, bool isSealing, const Replace &replace) const
{
    struct Match
    {
        qsizetype begin;
        qsizetype end;
        /// Empty for a placeholder. A copy, since replacing may teach the vault more.
        std::optional<Spelling> spelling;
    };
    std::vector<Match> matches;
    const auto findAll = [&](const QString &wanted, const Spelling *spelling) {
        for (qsizetype at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + wanted.size()))
            matches.push_back({at, at + wanted.size(), spelling ? std::optional(*spelling) : std::nullopt});
    };
    for (const Spelling &spelling : m_spellings) {
        if (!isSealing || !spelling.isPassing)
            findAll(spelling.text, &spelling);
    }
    const auto literally = [&](QString piece) {
        return isSealing ? piece.replace(referenceMark, escapedMark()) : piece;
    };
    if (matches.empty())
        return literally(text);
    // A secret may be a word such as `secret`, and text may have been masked before.
    for (const QString &placeholder : m_placeholders)
        findAll(placeholder, nullptr);
    std::ranges::stable_sort(matches, {}, [this](const Match &match) {
        return std::tuple(match.begin, -match.end, !match.spelling || !isOwn(match.spelling->name));
    });

    QString result;
    qsizetype done = 0;
    for (const Match &match : matches) {
        if (match.begin < done)
            continue;
        result += literally(text.mid(done, (match.spelling ? match.begin : match.end) - done));
        if (match.spelling)
            result += replace(*match.spelling);
        done = match.end;
    }
    return result + literally(text.mid(done));
}

Result<QString> Vault::referenceTo(const Spelling &found)
{
    for (auto known = m_values.cbegin(); known != m_values.cend(); ++known) {
        if (isOwn(known.key()) && *known == found.text)
            return reference(known.key(), 0);
    }
    if (isOwn(found.name)) {
        if (const qsizetype number = numberedSpellings(m_values.value(found.name)).indexOf(found.text);
            number >= 0)
            return reference(found.name, number);
    }
    // The user's secret may change, and another deployment's may go.
    const QString name =
        Generated::newName(m_deploymentKey, labelOf(found.name), Generated::originOf(found.name));
    const Result<> kept = keep(name, found.text);
    return kept ? Result<QString>(reference(name, 0)) : kept.failure();
}

Result<QString> Vault::sealText(const QString &text)
{
    QString problem;
    const QString sealed = replaceSecrets(text, true, [&](const Spelling &found) {
        const Result<QString> made = referenceTo(found);
        if (!made)
            problem = made.error();
        return made ? *made : QString();
    });
    return problem.isEmpty() ? Result<QString>(sealed) : fail(problem);
}

Result<QString> Vault::sealKey(const QString &key)
{
    return m_publicKeys.contains(key) ? QString(key).replace(referenceMark, escapedMark()) : sealText(key);
}

Result<Value> Vault::seal(const Value &value, Keys keys)
{
    QString problem;
    const auto checked = [&](const Result<QString> &sealed) {
        if (!sealed)
            problem = sealed.error();
        return sealed ? *sealed : QString();
    };
    const Value result = convertScalars(
        value,
        [&](const Value &scalar) {
            if (scalar.isNull() || scalar.isBool())
                return scalar;
            const QString text = scalar.toPythonString();
            const QString sealed = checked(sealText(text));
            return sealed == text ? scalar : Value(scalar.isNumber() ? numberPrefix() + sealed : sealed);
        },
        [&](const Value &key) {
            return Value(keys == Keys::Sealed ? checked(sealKey(key.string()))
                                              : QString(key.string()).replace(referenceMark, escapedMark()));
        });
    return problem.isEmpty() ? Result<Value>(result) : fail(problem);
}

Result<Value> Vault::unseal(const Value &sealed)
{
    std::optional<QString> problem;
    const auto spell = [&](const QString &name, int spelling) {
        if (!reaches(name))
            return placeholder(name);
        const Result<QString> secret = value(name);
        if (!secret) {
            problem = secret.error();
            return QString();
        }
        const QStringList spellings = spelling == 0 ? QStringList(*secret) : numberedSpellings(*secret);
        if (spelling < 0 || spelling >= spellings.size()) {
            problem =
                Tr::tr("The secret '%1' has changed since a runtime property took a part of it. Give it "
                       "its earlier value for one run.")
                    .arg(labelOf(name));
        }
        return spellings.value(spelling);
    };
    const auto convert = [&](const Value &scalar) {
        if (!scalar.string().contains(referenceMark))
            return scalar;
        const QString text = replaceReferences(scalar.string(), spell);
        if (scalar.string().startsWith(numberPrefix())) {
            if (const Result<Value> number = fromJson(text.toUtf8()))
                return *number;
        }
        return Value(text);
    };
    const Value clear = convertScalars(sealed, convert, convert);
    return problem ? fail(*problem) : Result<Value>(clear);
}

bool Vault::refersElsewhere(const Value &sealed) const
{
    return !std::ranges::all_of(secretsReferredTo(sealed),
                                [this](const QString &name) { return isOwn(name); });
}

QString Vault::mask(const QString &text) const
{
    return replaceSecrets(text, false, [](const Spelling &found) { return placeholder(found.name); });
}

Value Vault::maskValue(const Value &value) const
{
    const auto convert = [this](const Value &scalar) {
        const QString text = scalar.isNull() || scalar.isBool() ? QString() : scalar.toPythonString();
        const QString masked = mask(text);
        return masked == text ? scalar : Value(masked);
    };
    return convertScalars(value, convert, convert);
}

QStringList Vault::spellings() const
{
    QStringList texts;
    for (const Spelling &spelling : m_spellings)
        texts.append(spelling.text);
    texts.removeDuplicates();
    return texts;
}

bool Vault::isRevealedBy(const QString &text) const
{
    constexpr qsizetype longestWord = 7;
    return std::ranges::any_of(m_values, [&](const QString &value) {
        return value.trimmed().size() > longestWord && text.contains(value.trimmed());
    });
}

} // namespace cyano::secrets
