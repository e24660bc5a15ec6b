// Resolves a round of either game, as in: referee winter-kings orders.txt

#include <iostream>
#include <vector>

#include <campaign/campaign.hpp>

int main(int argc, char** argv) {
    if (argc < 2) {
        std::cerr << "usage: referee STATE [INPUT...]\n";
        return 2;
    }
    try {
        std::vector<campaign::Input> inputs;
        for (int index = 2; index < argc; ++index) {
            inputs.push_back(campaign::Input::load(argv[index]));
        }
        campaign::Round round{campaign::State::load(argv[1]), inputs};
        round.hold_missing();
        const campaign::Outcome outcome = round.resolve();
        std::cout << outcome.report(campaign::Format::markdown);
        for (const campaign::Need& need : outcome.waiting()) {
            std::cerr << "waiting for " << need.input << " from " << need.from << '\n';
        }
        outcome.state().save("next.yaml");
    } catch (const campaign::InputError& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
