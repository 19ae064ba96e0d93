#include "runhealth/match/pipeline.hpp"

#include "runhealth/base/parallel.hpp"

#include <condition_variable>
#include <map>
#include <mutex>

namespace runhealth {
namespace {

/// Each worker reads a chunk, scans it, and leaves the digest in line. Whoever finds the next digest
/// waiting and nobody consuming takes over that job, so that no worker sleeps while there is work.
class Pipeline {
public:
    Pipeline(LineReader& reader, const Matcher& matcher, unsigned threads,
             const std::function<void(const Digest&)>& consume)
        : m_reader(&reader), m_matcher(&matcher), m_consume(&consume), m_digests(std::size_t{2} * threads) {
        for (auto& digest : m_digests) {
            m_free.push_back(&digest);
        }
    }

    void work() {
        try {
            while (Digest* digest = borrow()) {
                const auto number = read(*digest);
                if (!number) {
                    break;
                }
                m_matcher->scan(*digest);
                deliver(*number, digest);
            }
        } catch (...) {
            stop();
            throw;
        }
        stop();
    }

private:
    Digest* borrow() {
        std::unique_lock lock(m_mutex);
        m_freed.wait(lock, [&] { return m_stopped || !m_free.empty(); });
        if (m_stopped) {
            return nullptr;
        }
        Digest* digest = m_free.back();
        m_free.pop_back();
        return digest;
    }

    std::optional<std::uint64_t> read(Digest& digest) {
        const std::scoped_lock lock(m_reader_mutex);
        const bool has_more = m_reader->next(digest.chunk);
        digest.position = m_reader->source().position();
        return has_more ? std::optional{m_chunks_read++} : std::nullopt;
    }

    void deliver(std::uint64_t number, Digest* digest) {
        std::unique_lock lock(m_mutex);
        m_waiting.emplace(number, digest);
        // A digest leaves the line when it is taken, but the count rises only when it is consumed.
        while (auto next = m_waiting.extract(m_chunks_consumed)) {
            lock.unlock();
            (*m_consume)(*next.mapped());
            lock.lock();
            ++m_chunks_consumed;
            m_free.push_back(next.mapped());
            m_freed.notify_one();
        }
    }

    void stop() {
        const std::scoped_lock lock(m_mutex);
        m_stopped = true;
        m_freed.notify_all();
    }

    LineReader* m_reader;
    const Matcher* m_matcher;
    const std::function<void(const Digest&)>* m_consume;
    std::vector<Digest> m_digests;

    std::mutex m_reader_mutex;
    std::uint64_t m_chunks_read = 0;

    std::mutex m_mutex;
    std::condition_variable m_freed;
    std::vector<Digest*> m_free;
    std::map<std::uint64_t, Digest*> m_waiting;
    std::uint64_t m_chunks_consumed = 0;
    bool m_stopped = false;
};

} // namespace

void scan_in_order(LineReader& reader, const Matcher& matcher, unsigned threads,
                   const std::function<void(const Digest&)>& consume) {
    Pipeline pipeline(reader, matcher, threads, consume);
    parallel_for(threads, threads, [&](std::size_t /*worker*/) { pipeline.work(); });
}

} // namespace runhealth
