import Lakatos
import Proofs.Part001
import Proofs.Part002
