import signal

from config.server import Server


def test_a_signal_that_interrupts_the_handling_of_another_takes_no_lock():
    server, wakings = Server("config.wsgi:application"), []

    class Interrupted:
        def set(self):
            wakings.append(server.interrupt_signal)
            if len(wakings) == 1:
                server.signal_handler_interrupt(signal.SIGTERM, None)

    server.main_loop_interrupt = Interrupted()
    server.signal_handler_interrupt(signal.SIGTERM, None)
    assert wakings == [True]
