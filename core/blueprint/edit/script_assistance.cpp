#include "core/blueprint/edit/script_assistance.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/function_sites.h"
#include "core/blueprint/edit/ctx_vocabulary.h"
#include "core/blueprint/edit/script_place.h"

#include <QDir>
#include <QRegularExpression>

namespace cyano::edit {

namespace {

/// The runtime properties that a script assigns, other than the one being typed at `cursor`.
Terms storedBy(const SourceFilePtr &script, const QString &end, int cursor)
{
    static const QRegularExpression write(
        R"re((?:(source|target)[ .])?instance(?|[ \t]+runtime[-_]properties[ \t]+['"]?(?!(?:get|pop|update)\s))re"
        R"re(([\w-]++)[\w.'"]*+[ \t]+[^\s;&|)`>#]|\.runtime_properties\[['"]([^'"\n]+)['"]\]\s*=(?!=)))re");
    Terms terms;
    for (const QRegularExpressionMatch &match : write.globalMatch(script->text())) {
        const SourceRange range{script, int(match.capturedStart(2)), int(match.capturedEnd(2))};
        if (match.captured(1) == end && (cursor < range.begin || cursor > range.end)) {
            terms.append({match.captured(2), Tr::tr("runtime property"),
                          Tr::tr("It is set by %1.").arg(QFileInfo(script->path()).fileName()), range});
        }
    }
    return terms;
}

class ScriptHelper
{
public:
    ScriptHelper(const dsl::Blueprint &blueprint, const SourceFile &script, const ScriptPlace &place,
                 const OutsideKnowledge &outside)
        : m_blueprint(blueprint),
          m_script(std::make_shared<SourceFile>(script)),
          m_place(place),
          m_outside(outside),
          m_inline(inlineScriptAt(script, place.begin)),
          m_users(m_inline ? usersOfScript(blueprint, *m_inline) : usersOfScript(blueprint, script.path()))
    {
    }

    Terms terms()
    {
        if (m_place.root == ScriptPlace::Root::Ctx)
            return belowCtx();
        if (m_place.isPython && !m_place.isKey)
            return {};
        return gather([this](const ScriptUser &user) { return inputsOf(*user.operation); });
    }

private:
    /// What any of the users has, those that all have first.
    Terms gather(const std::function<Terms(const ScriptUser &)> &termsOf) const
    {
        constexpr qsizetype mostUsers = 100;
        constexpr qsizetype mostNamed = 3;
        OrderedMap<Term> all;
        QHash<QString, QStringList> holders;
        QStringList everyone;
        for (const ScriptUser &user : m_users.mid(0, mostUsers)) {
            const QString name = user.owner + u'.' + user.operation->shortName();
            if (!everyone.contains(name))
                everyone.append(name);
            for (const Term &term : termsOf(user)) {
                if (!all.contains(term.name))
                    all.insert(term);
                if (!holders[term.name].contains(name))
                    holders[term.name].append(name);
            }
        }
        Terms common;
        Terms others;
        for (Term term : all) {
            const QStringList names = holders.value(term.name);
            if (names.size() < everyone.size()) {
                term.detail = Tr::tr("only in %1").arg(names.mid(0, mostNamed).join(u", "))
                              + (names.size() > mostNamed ? QStringLiteral("…") : QString());
            }
            (names.size() < everyone.size() ? others : common).append(term);
        }
        return common + others;
    }

    Terms inputsOf(const dsl::Operation &operation) const
    {
        static const QStringList pluginsOwn = {"script_path", "script_source", "process", "ssl_cert_content"};
        static const QRegularExpression variable(R"(\A[A-Za-z_]\w*\z)");
        Terms terms;
        // A task such as Fabric's keeps its inputs to itself.
        if (operation.implementation == dsl::names::runScript)
            terms = memberTerms(m_blueprint, &operation.inputSchema, operation.inputs, m_place.steps);
        if (m_place.root == ScriptPlace::Root::Variables) {
            terms += memberTerms(m_blueprint, nullptr, operation.inputs, {"process", "env"});
            terms.removeIf([](const Term &term) { return !variable.match(term.name).hasMatch(); });
        }
        if (m_place.steps.isEmpty())
            terms.removeIf([](const Term &term) { return pluginsOwn.contains(term.name); });
        for (Term &term : terms) {
            if (term.detail.isEmpty())
                term.detail = Tr::tr("input");
        }
        return terms;
    }

    Terms belowCtx()
    {
        QStringList steps = m_place.steps;
        const bool hasEnd = steps.value(0) == u"source" || steps.value(0) == u"target";
        const QString end = hasEnd ? steps.takeFirst() : QString();
        const QString holder = steps.mid(0, 2).join(u'.');
        if (holder != u"node.properties" && holder != u"instance.runtime_properties")
            return m_place.isKey ? Terms() : fixedWords();
        if (m_place.isPython && !m_place.isKey)
            return {};

        m_users.removeIf([&](const ScriptUser &user) { return user.isRelationship != hasEnd; });
        const bool isRuntime = holder != u"node.properties";
        if (isRuntime && steps.size() > 2)
            return {};
        Terms terms = gather([&](const ScriptUser &user) {
            const dsl::Node *node = end == u"target" ? user.target : user.node;
            const dsl::NodeType *type = node ? m_blueprint.nodeTypes.find(node->type) : user.type;
            return isRuntime ? runtimePropertiesOf(node, type) : propertiesOf(node, type, steps.mid(2));
        });
        for (const Term &term : isRuntime && !m_inline ? storedBy(m_script, end, m_place.begin) : Terms()) {
            if (std::ranges::count(terms, term.name, &Term::name) == 0)
                terms.append(term);
        }
        return terms;
    }

    Terms fixedWords() const
    {
        Terms terms = ctxTerms(m_place.steps, m_place.isPython);
        const auto isAbsent = [this](bool isRelationship) {
            return !m_users.isEmpty()
                   && std::ranges::count(m_users, isRelationship, &ScriptUser::isRelationship) == 0;
        };
        terms.removeIf([&](const Term &term) {
            const bool isEnd = term.name == u"source" || term.name == u"target";
            return m_place.steps.isEmpty() && (isEnd || term.name == u"node" || term.name == u"instance")
                   && isAbsent(isEnd);
        });
        // The shell's `ctx` takes both spellings, so the one that has been begun is kept.
        const QStringView word = SourceRange{m_script, m_place.begin, m_place.end}.text();
        if (!m_place.isPython && !word.contains(u'_')) {
            for (Term &term : terms)
                term.name.replace(u'_', u'-');
        }
        return terms;
    }

    /// Those of the node's own type come before the inherited ones.
    Terms propertiesOf(const dsl::Node *node, const dsl::NodeType *type, const QStringList &path) const
    {
        Terms terms = memberTerms(m_blueprint, type ? &type->properties : nullptr,
                                  node ? node->properties : Value(), path);
        if (type && path.isEmpty()) {
            std::ranges::stable_sort(terms, std::greater(), [type](const Term &term) {
                const dsl::PropertyDefinition *property = type->properties.find(term.name);
                return property ? type->hierarchy.indexOf(property->origin.type) : -1;
            });
        }
        return terms;
    }

    Terms runtimePropertiesOf(const dsl::Node *node, const dsl::NodeType *type)
    {
        Terms terms;
        if (type)
            terms = m_outside.runtimeProperties(type->hierarchy) + propertyTerms(type->runtimeProperties);
        if (!node)
            return terms;
        for (const dsl::Operation &operation : node->operations) {
            if (const QString script = scriptOf(operation); !script.isEmpty())
                terms += storedByFile(QDir::cleanPath(m_blueprint.resourcePath(script)));
            const Value &source = operation.inputs["script_source"];
            for (Term term :
                 source.isString()
                     ? storedBy(SourceFile::fromText(operation.shortName(), source.string()), {}, -1)
                     : Terms()) {
                term.definition = source.range();
                terms.append(term);
            }
        }
        return terms + attributesRead().value(node->name);
    }

    Terms storedByFile(const QString &path)
    {
        // This runs while the user types.
        constexpr qsizetype mostFiles = 30;
        if (!m_stored.contains(path) && m_stored.size() < mostFiles && path != m_script->path()) {
            const QFileInfo info(path);
            const Result<SourceFilePtr> file =
                info.isFile() && info.size() <= m_bytesLeft ? SourceFile::read(path) : fail({});
            m_bytesLeft -= file ? info.size() : 0;
            m_stored.insert(path, file ? storedBy(*file, {}, -1) : Terms());
        }
        return m_stored.value(path);
    }

    /// By node: what the blueprint expects its scripts to set.
    const QHash<QString, Terms> &attributesRead()
    {
        if (m_read)
            return *m_read;
        m_read.emplace();
        dsl::visitSites(m_blueprint, [this](const Value &value, const dsl::Site &site) {
            dsl::forEachFunctionCall(value, [&](const dsl::FunctionCall &call) {
                const Value name = call.arguments.list().value(1);
                if (!dsl::takesNode(call.function) || call.function == dsl::Function::GetProperty
                    || !name.isString())
                    return;
                (*m_read)[site.nodeNamed(call.arguments.list().first().string())].append(
                    {name.string(), Tr::tr("runtime property"), Tr::tr("The blueprint reads it."),
                     name.range()});
            });
        });
        return *m_read;
    }

    const dsl::Blueprint &m_blueprint;
    SourceFilePtr m_script;
    const ScriptPlace &m_place;
    const OutsideKnowledge &m_outside;
    std::optional<InlineScript> m_inline;
    QList<ScriptUser> m_users;
    QHash<QString, Terms> m_stored;
    /// Of all the other scripts together.
    qint64 m_bytesLeft = 128LL * 1024;
    std::optional<QHash<QString, Terms>> m_read;
};

} // namespace

ScriptCompletion completeScript(const dsl::Blueprint &blueprint, const SourceFile &script, int offset,
                                const OutsideKnowledge &outside)
{
    const ScriptPlace place = scriptPlaceAt(script, offset);
    if (place.root == ScriptPlace::Root::Nothing)
        return {place.begin, place.end};
    return {place.begin, place.end, ScriptHelper(blueprint, script, place, outside).terms()};
}

std::optional<Term> scriptTermAt(const dsl::Blueprint &blueprint, const SourceFile &script, int offset,
                                 const OutsideKnowledge &outside)
{
    const ScriptCompletion completion = completeScript(blueprint, script, offset, outside);
    const QString word = script.text().mid(completion.begin, completion.end - completion.begin);
    const auto found = std::ranges::find(completion.terms, word, &Term::name);
    return found == completion.terms.end() ? std::nullopt : std::optional(*found);
}

} // namespace cyano::edit
