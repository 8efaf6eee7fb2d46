#include "core/plugins/terraform/formats/configuration.h"

#include <QDir>
#include <QRegularExpression>

namespace cyano::terraform {

namespace {

constexpr qsizetype mostCalls = 1000;

void define(const Item &item, Module &module)
{
    static const QHash<QString, QString> prefixes = {{"resource", ""},
                                                     {"data", "data."},
                                                     {"module", "module."},
                                                     {"variable", "var."},
                                                     {"output", "output."}};
    if (item.words.first() == u"locals") {
        for (const Item &local : item.items)
            module.definitions.append({"local." + local.words.first(), local});
    } else if (item.words.size() > 1 && prefixes.contains(item.words.first())) {
        const Definition definition{prefixes.value(item.words.first()) + item.words.mid(1).join(u'.'), item};
        module.definitions.append(definition);
        for (const Item &argument : definition.isLocalCall() ? item.items : QList<Item>()) {
            if (!argument.isBlock)
                module.definitions.append({definition.name + ".var." + argument.words.first(), argument});
        }
    } else {
        module.settings.append(item);
    }
}

void attachNamedFiles(Definition &definition, const QString &folder, const QString &root)
{
    static const QRegularExpression call(
        R"re(\b(?:templatefile|file|filebase64)\(\s*\\?"(?:\$\{path\.(module|root|cwd)\}/)?([^"$\\]+)\\?")re");
    static const QRegularExpression path(R"re("(?:\$\{path\.(module|root|cwd)\}/)?([^"$\\\n]+\.\w+)")re");
    const auto attach = [&](const QRegularExpression &pattern, QStringView sign) {
        for (const QRegularExpressionMatch &match : pattern.globalMatch(definition.code)) {
            const QDir base(match.capturedView(1) == u"module" ? folder : root);
            const QFileInfo named(QDir::cleanPath(base.filePath(match.captured(2))));
            // One that is missing is for Terraform to report, and one that is not text holds no placeholder.
            if (!named.isFile() || isConfiguration(named.fileName()))
                continue;
            if (const auto file = SourceFile::read(named.filePath()); file && (*file)->text().contains(sign))
                definition.attachments.append({*file, 0, int((*file)->text().size())});
        }
    };
    attach(call, u"");
    // A template's path may be kept under a name, and read elsewhere.
    if (definition.attachments.isEmpty() && (!definition.item.isBlock || definition.name.startsWith(u"var.")))
        attach(path, u"cloudConfig");
}

Module readModule(const QString &folder, const QString &root, Configuration &configuration)
{
    Module module{folder};
    for (const QFileInfo &entry : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        if (!isConfiguration(entry.fileName()))
            continue;
        const Result<SourceFilePtr> file = SourceFile::read(entry.filePath());
        if (!file) {
            configuration.problems.append({.code = "terraform-source",
                                           .range = {SourceFile::fromText(entry.filePath(), {})},
                                           .summary = file.error()});
            continue;
        }
        const Outline outline = outlineOf(*file);
        configuration.outlines.insert(entry.filePath(), outline);
        for (const Item &item : outline.items)
            define(item, module);
    }
    for (Definition &definition : module.definitions) {
        if (definition.isLocalCall())
            continue; // Its arguments speak for it.
        definition.code = configuration.codeOf(definition.item.value);
        attachNamedFiles(definition, folder, root);
    }
    return module;
}

void attachValues(QList<SourceFilePtr> files, Configuration &configuration)
{
    Module &root = configuration.modules.first();
    const QStringList automatic = {"terraform.tfvars", "terraform.tfvars.json", "*.auto.tfvars",
                                   "*.auto.tfvars.json"};
    for (const QFileInfo &entry : QDir(root.folder).entryInfoList(automatic, QDir::Files)) {
        const auto file = SourceFile::read(entry.filePath());
        if (file && std::ranges::find(files, entry.filePath(), &SourceFile::path) == files.end())
            files.append(*file);
    }
    for (const SourceFilePtr &file : std::as_const(files)) {
        const Outline outline = outlineOf(file);
        configuration.outlines.insert(file->path(), outline);
        for (const Item &value : outline.items) {
            const auto variable =
                std::ranges::find(root.definitions, QString("var." + value.words.first()), &Definition::name);
            if (variable != root.definitions.end())
                variable->attachments.append(value.value);
        }
    }
}

} // namespace

bool Definition::isLocalCall() const
{
    const QString source = item.isBlock && name.startsWith(u"module.") ? item.text(u"source") : QString();
    return source.startsWith(u"./") || source.startsWith(u"../");
}

bool Definition::refersTo(const QString &other) const
{
    const QStringView text = code;
    const auto isInName = [&](qsizetype at) {
        return at >= 0 && at < text.size()
               && (text[at].isLetterOrNumber() || text[at] == u'_' || text[at] == u'-');
    };
    for (qsizetype at = text.indexOf(other); at >= 0; at = text.indexOf(other, at + 1)) {
        if (!isInName(at - 1) && !text.left(at).endsWith(u'.') && !isInName(at + other.size()))
            return true;
    }
    return false;
}

const Definition *Module::find(const QString &name) const
{
    const auto found = std::ranges::find(definitions, name, &Definition::name);
    return found == definitions.end() ? nullptr : &*found;
}

Configuration Configuration::read(const QString &folder, const QList<SourceFilePtr> &values)
{
    Configuration configuration;
    const QString root = QDir::cleanPath(folder);
    QList<std::pair<QString, QString>> calls = {{root, QString()}};
    // The limit ends a module that calls itself.
    for (qsizetype index = 0; index < std::min(calls.size(), mostCalls); ++index) {
        const auto [called, prefix] = calls[index];
        const auto known = std::ranges::find(configuration.modules, called, &Module::folder);
        Module &module = known != configuration.modules.end()
                             ? *known
                             : configuration.modules.emplace_back(readModule(called, root, configuration));
        module.prefixes.append(prefix);
        for (const Definition &definition : std::as_const(module.definitions)) {
            if (definition.isLocalCall())
                calls.append({QDir::cleanPath(called + u'/' + definition.item.text(u"source")),
                              prefix + definition.name + u'.'});
        }
    }
    attachValues(values, configuration);
    return configuration;
}

const Module *Configuration::moduleAt(const QString &prefix) const
{
    const auto found =
        std::ranges::find_if(modules, [&](const Module &module) { return module.prefixes.contains(prefix); });
    return found == modules.end() ? nullptr : &*found;
}

QString Configuration::codeOf(const SourceRange &range) const
{
    const auto outline = outlines.find(range.path());
    return outline == outlines.end() ? range.text().toString()
                                     : outline->code.mid(range.begin, range.end - range.begin);
}

bool Configuration::hasBackend() const
{
    return std::ranges::any_of(modules.first().settings, [](const Item &block) {
        if (block.words.first() != u"terraform")
            return false;
        const Item *backend = block.find(u"backend");
        const Item *local =
            !backend || backend->words.value(1) == u"local" ? backend : backend->find(u"local");
        return local ? QDir::isAbsolutePath(local->text(u"path")) : backend || block.find(u"cloud");
    });
}

QStringList Configuration::sensitiveVariables() const
{
    QStringList names;
    for (const Definition &definition : modules.first().definitions) {
        if (definition.name.startsWith(u"var.")
            && (definition.item.text(u"sensitive") == u"true"
                || definition.item.text(u"ephemeral") == u"true"))
            names.append(definition.name.mid(4));
    }
    return names;
}

} // namespace cyano::terraform
