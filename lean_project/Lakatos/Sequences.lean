import Lakatos.Sequences.Unfolding
