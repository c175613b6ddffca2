"""What rests on primes: the prover `primes` (`prover`, `modulo_prime`), `orders`, `valuations` and `factorisation`."""
