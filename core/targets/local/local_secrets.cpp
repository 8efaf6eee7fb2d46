#include "core/targets/local/local_parts.h"

namespace cyano::targets {

namespace {

class LocalSecrets : public Secrets
{
public:
    explicit LocalSecrets(LocalWorkers &workers) : m_workers(workers) {}

    Async<QList<Secret>> list() override
    {
        return m_workers.run([keychain = keychain()]() -> Result<QList<Secret>> {
            const Result<QMap<QString, qint64>> stored = keychain.list();
            if (!stored)
                return stored.failure();
            QList<Secret> all;
            for (auto secret = stored->begin(); secret != stored->end(); ++secret)
                all.append({secret.key(), false, *secret});
            for (const QString &name : secrets::secretsInEnvironment().keys())
                all.append({name, true});
            std::ranges::stable_sort(all, {}, &Secret::name);
            return all;
        });
    }

    Async<> set(const QString &name, const QString &value) override
    {
        return m_workers.run([name, value, keychain = keychain()] { return keychain.write(name, value); });
    }

    Async<> remove(const QString &name) override
    {
        return m_workers.run([name, keychain = keychain()] { return keychain.remove(name); });
    }

private:
    secrets::Keychain keychain() const { return m_workers.environment().keychain(); }

    LocalWorkers &m_workers;
};

} // namespace

std::unique_ptr<Secrets> makeLocalSecrets(LocalWorkers &workers)
{
    return std::make_unique<LocalSecrets>(workers);
}

} // namespace cyano::targets
